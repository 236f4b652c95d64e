#include "judge/closing.hpp"

#include "judge/closing_board.hpp"

namespace ponnuki {
namespace {

constexpr int kReadingBudget = 150;

// These bound the time on positions that are far from finished. After the first limit, the points
// are filled without being weighed.
constexpr std::int64_t kMostMovesWeighed = 300'000;
constexpr std::int64_t kMostMovesRead = 600'000;
constexpr int kMostNodes = 40'000;

constexpr int kReachOfAnswer = 2;

class Closer {
 public:
  Closer(const Board& board, Color first, const Verdicts& verdicts, const Borders& borders,
         const Evidence& evidence, const OutOfTime& out_of_time)
      : points_{board.size().points()},
        evidence_{evidence},
        out_of_time_{out_of_time},
        readers_{Reader::for_fights(kReadingBudget), Allowance{kMostNodes, out_of_time}},
        board_{board, first, verdicts, borders, readers_} {}

  Closing run() && {
    const Color first = board_.to_move();
    mend(board_);
    play_forcing_moves(first);
    for (Color turn = first; fill_one(turn) || fill_one(opponent(turn));) turn = board_.to_move();
    return board_.closing();
  }

 private:
  struct Fill {
    Move move;
    Score urgency;
  };

  bool has_time() const {
    return readers_.quick.moves_read() < kMostMovesRead && !(out_of_time_ && out_of_time_());
  }

  void mend(ClosingBoard& board, std::optional<Point> near = {}) const {
    while (has_time() && board.mend_one(near)) {
    }
  }

  void play(Move move) {
    board_.play(move);
    mend(board_);
  }

  // In territory, once the chains around it are mended. None if it is no move to fill with.
  std::optional<Score> gain_of(Move move) const {
    if (!board_.can_fill(move) || !has_time()) return std::nullopt;
    if (readers_.quick.moves_read() > kMostMovesWeighed) return Score{};
    ClosingBoard next = board_;
    next.play(move);
    mend(next, move.point);
    return next.territory_lead(move.color) - board_.territory_lead(move.color);
  }

  // Players who stop have left what either can force at any time, so neither gets to prevent it.
  void play_forcing_moves(Color first) {
    const auto is_forcing = [&](Move move) { return gain_of(move) > Score{}; };
    std::vector<Move> forcing;
    for (const Color color : {first, opponent(first)}) {
      for (const Point point : points_) {
        if (is_forcing({color, point})) forcing.push_back({color, point});
      }
    }
    for (const Move move : forcing) {
      if (!is_forcing(move)) continue;
      play(move);
      if (board_.to_move() != move.color) answer(move);
    }
  }

  void answer(Move push) {
    Points nearby = points_;
    std::erase_if(nearby,
                  [&](Point point) { return king_moves(point, push.point) > kReachOfAnswer; });
    const std::optional<Fill> block = most_urgent(opponent(push.color), nearby);
    if (block && block->urgency > Score{}) play(block->move);
  }

  bool fill_one(Color color) {
    const std::optional<Fill> fill = most_urgent(color, points_);
    if (fill) play(fill->move);
    return fill.has_value();
  }

  // A gain comes before a prevented loss, and then the point that the evidence expects it to get.
  std::optional<Fill> most_urgent(Color color, const Points& points) const {
    std::optional<Fill> best;
    const auto rank = [&](const Fill& fill) {
      return std::pair{fill.urgency, evidence_.ownership.of(color, fill.move.point)};
    };
    for (const Point point : points) {
      const std::optional<Score> gain = gain_of({color, point});
      if (!gain) continue;
      const Score prevented =
          std::max(gain_of({opponent(color), point}).value_or(Score{}), Score{});
      const Fill fill{{color, point}, *gain + *gain + prevented};
      if (!best || rank(fill) > rank(*best)) best = fill;
    }
    return best;
  }

  Points points_;
  const Evidence& evidence_;
  const OutOfTime& out_of_time_;
  ClosingBoard::Readers readers_;
  ClosingBoard board_;
};

}  // namespace

Closing close_position(const Board& board, Color first, const Verdicts& verdicts,
                       const Borders& borders, const Evidence& evidence,
                       const OutOfTime& out_of_time) {
  return Closer{board, first, verdicts, borders, evidence, out_of_time}.run();
}

}  // namespace ponnuki
