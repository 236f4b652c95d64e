#include "selfplay/episode.hpp"

namespace ponnuki::selfplay {
namespace {

constexpr int kPositionsKept = 3;

// Teachers go on capturing and filling long after people would have passed.
constexpr float kPassShare = 0.004F;
constexpr float kSettledPassShare = 0.2F;
constexpr float kSettledStopShare = 0.1F;

Point mirror_image(const FastBoard& board) {
  const auto [columns, rows] = board.size();
  const Point last = board.last_move();
  if (last.is_pass()) return Point::at(columns / 2, rows / 2);
  return Point::at(columns - 1 - last.column(), rows - 1 - last.row());
}

// Runs from an atari or gives one, whether the ladder works or not.
Point chase(const FastBoard& board) {
  const Point last = board.last_move();
  if (!is_stone(board[last])) return kPass;
  for (const Point head : board.chains_around(last)) {
    if (board[head] == stone(board.to_move()) && board.liberty_count(head) == 1) {
      return board.liberties(head).only();
    }
  }
  if (board.liberty_count(last) != 2) return kPass;
  return std::ranges::max(board.liberties(last).both(), {}, [&](Point point) {
    return board.neighbourhood(point).empties().count();
  });
}

}  // namespace

Episode::Episode(Start start, InputEncoder& encoder, Random& random)
    : game_{std::move(start.game)},
      script_{start.script},
      moves_left_{start.length},
      habit_{static_cast<Habit>(random.weighted(std::array{0.9F, 0.08F, 0.02F}))},
      habit_moves_left_{random.below(game_.size().area() / 3 + 1)} {
  // A teacher is also shown the ladders of the positions before.
  std::vector<Move> undone;
  while (std::ssize(undone) + 1 < kPositionsKept && game_.move_count() > 0) {
    undone.push_back(*game_.recent_move());
    game_.undo();
  }
  look(encoder);
  for (; !undone.empty(); undone.pop_back()) play(undone.back(), encoder);
}

bool Episode::advance(Point advised, bool is_settled, InputEncoder& encoder, Random& random) {
  if (--moves_left_ <= 0 || (is_settled && random.fraction() < kSettledStopShare)) return false;
  const Move move{game_.to_move(), next_move(advised, is_settled, random)};
  if (!game_.is_legal(move)) return false;
  play(move, encoder);
  return !game_.is_over();
}

Point Episode::next_move(Point advised, bool is_settled, Random& random) {
  if (!script_.empty()) {
    const Point recorded = script_.front().point;
    script_ = script_.subspan(1);
    // What is left when people pass is worth playing out.
    if (!recorded.is_pass() || !game_.has_just_passed(opponent(game_.to_move()))) return recorded;
  }
  if (habit_ != Habit::none && --habit_moves_left_ >= 0) {
    const FastBoard board{game_, game_.to_move()};
    const bool mirrors = habit_ == Habit::mirrors && habit_moves_left_ % 2 == 0;
    const Point move =
        habit_ == Habit::chases ? chase(board) : (mirrors ? mirror_image(board) : kPass);
    if (!move.is_pass() && game_.is_legal({game_.to_move(), move})) return move;
  }
  return random.fraction() < (is_settled ? kSettledPassShare : kPassShare) ? kPass : advised;
}

void Episode::play(Move move, InputEncoder& encoder) {
  game_.play(move);
  look(encoder);
}

void Episode::look(InputEncoder& encoder) {
  const Color color = game_.to_move();
  if (recent_.size() == kPositionsKept) recent_.pop_back();
  recent_.insert(recent_.begin(), encoder.encode({game_, color}, game_.rules(),
                                                 game_.has_just_passed(opponent(color))));
}

}  // namespace ponnuki::selfplay
