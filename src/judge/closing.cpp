#include "judge/closing.hpp"

#include "board/move_effects.hpp"
#include "solver/capture_fight.hpp"
#include "tactics/reader.hpp"

namespace ponnuki {
namespace {

constexpr int kReadingBudget = 150;
constexpr int kWeakLiberties = 3;

// Bounds the time on positions that are far from finished; a real ending needs a tenth of it.
constexpr std::int64_t kMostMovesRead = 600'000;

constexpr int kNodesOfChain = 1000;
constexpr int kMostNodes = 12'000;

class Closer {
 public:
  Closer(const Board& board, const Verdicts& verdicts, const Borders& borders,
         const Evidence& evidence, const OutOfTime& out_of_time)
      : board_{board, Color::black},
        points_{board.size().points()},
        evidence_{evidence},
        out_of_time_{out_of_time},
        closing_{{}, borders.owner} {
    for (const Point point : points_) {
      const Ground ground = borders.ground[point];
      is_neutral_[point] = ground == Ground::open || ground == Ground::dame;
      is_living_[point] = ground == Ground::none;
      is_exempt_[point] = verdicts.seki[point];
    }
  }

  Closing run() && {
    mend_all();
    for (Color turn = Color::black; has_time() && (fill_one(turn) || fill_one(opponent(turn)));
         turn = board_.to_move()) {
      mend_all();
    }
    return closing_;
  }

 private:
  bool has_time() const {
    return reader_.moves_read() < kMostMovesRead && !(out_of_time_ && out_of_time_());
  }

  static FastBoard after(const FastBoard& board, Move move) {
    FastBoard next = board;
    next.give_turn(move.color);
    next.play(move.point);
    return next;
  }

  bool can_play(Move move) const {
    return board_[move.point] == Cell::empty &&
           !board_.neighbourhood(move.point).is_suicide(move.color);
  }

  // The living chains of `color` that are short of liberties, by a stone of each.
  Points weak_chains(const FastBoard& board, Color color) const {
    Points heads;
    Points stones;
    for (const Point point : points_) {
      if (board[point] != stone(color) || !is_living_[point] || is_exempt_[point]) continue;
      if (board.liberty_count(point) > kWeakLiberties || contains(heads, board.head(point))) {
        continue;
      }
      heads.push_back(board.head(point));
      stones.push_back(point);
    }
    return stones;
  }

  static Points liberties(const FastBoard& board, Point member) {
    Points found;
    board.for_each_liberty(member, [&](Point point) {
      if (!contains(found, point)) found.push_back(point);
    });
    return found;
  }

  // The moves that might save a chain: its liberties, theirs, and those of weak neighbours.
  static Points remedies(const FastBoard& board, Point member) {
    Points moves = liberties(board, member);
    const auto add = [&](Point point) {
      if (board[point] == Cell::empty && !contains(moves, point)) moves.push_back(point);
    };
    for (const Point liberty : liberties(board, member)) {
      for (const Point near : liberty.neighbours()) add(near);
    }
    for_each_weak_neighbour(board, member, kWeakLiberties, [&](Point enemy) {
      for (const Point liberty : liberties(board, enemy)) add(liberty);
    });
    return moves;
  }

  bool is_capturable(const FastBoard& board, Point member) {
    return board[member] == Cell::empty || reader_.attack(board, member).has_value();
  }

  // The reader is quick, but misses defences.
  Success attack_by_solver(FastBoard board, Point member) {
    board.give_turn(opponent(color_of(board[member])));
    Allowance share{allowance_, kNodesOfChain};
    return CaptureFight{board, {member}}.read(share).success;
  }

  // Whether the opponent's play at `cut` threatens several chains that cannot all be saved.
  bool is_double_threat(const FastBoard& board, Color owner, Point cut) {
    const Color attacker = opponent(owner);
    const Neighbourhood around = board.neighbourhood(cut);
    if (around.stones(owner).count() < 2 || around.is_suicide(attacker)) return false;
    const FastBoard next = after(board, {attacker, cut});
    Points victims;
    for (const Point head : next.chains_around(cut)) {
      const bool matters = next[head] == stone(owner) && is_living_[head] && !is_exempt_[head];
      if (matters && is_capturable(next, head)) victims.push_back(head);
    }
    if (victims.size() < 2) return false;
    for (const Point victim : victims) {
      for (const Point answer : remedies(next, victim)) {
        if (!next.is_legal(answer)) continue;
        const FastBoard answered = after(next, {owner, answer});
        const auto falls = [&](Point member) { return is_capturable(answered, member); };
        if (std::ranges::none_of(victims, falls)) return false;
      }
    }
    return true;
  }

  bool is_in_danger(const FastBoard& board, Point member) {
    return is_capturable(board, member) || has_cutting_point(board, member);
  }

  bool has_cutting_point(const FastBoard& board, Point member) {
    if (board.liberty_count(member) > kWeakLiberties) return false;
    return std::ranges::any_of(liberties(board, member), [&](Point cut) {
      return is_double_threat(board, color_of(board[member]), cut);
    });
  }

  int danger_count(const FastBoard& board, Color color) {
    const auto is_endangered = [&](Point member) { return is_in_danger(board, member); };
    return static_cast<int>(std::ranges::count_if(weak_chains(board, color), is_endangered));
  }

  void mend_all() {
    while (has_time() && (mend_one(Color::black) || mend_one(Color::white))) {
    }
  }

  // Stones among dead ones need no help, whatever their liberties.
  bool needs_mending(Point member) {
    const Color color = color_of(board_[member]);
    bool is_exposed = false;
    board_.for_each_stone(member, [&](Point point) {
      for (const Point near : point.neighbours()) {
        is_exposed |= board_[near] != Cell::edge && board_[near] != stone(color) &&
                      closing_.territory[near] != color;
      }
    });
    if (!is_exposed) return false;
    if (is_capturable(board_, member)) return attack_by_solver(board_, member) != Success::fails;
    return has_cutting_point(board_, member);
  }

  bool mend_one(Color color) {
    for (const Point member : weak_chains(board_, color)) {
      if (!needs_mending(member)) continue;
      if (const std::optional<Point> remedy = best_remedy(color, member)) {
        play({color, *remedy});
        return true;
      }
      // The evidence's word that it lives stands, and the reader has nothing to add.
      board_.for_each_stone(member, [&](Point point) { is_exempt_[point] = true; });
    }
    return false;
  }

  // One that mends the most, then one that costs nothing, then one that leaves the most liberties.
  std::optional<Point> best_remedy(Color color, Point member) {
    std::optional<Point> best;
    std::tuple<int, bool, int> best_merit;
    for (const Point move : remedies(board_, member)) {
      if (!can_play({color, move}) || closing_.territory[move] == opponent(color)) continue;
      const FastBoard next = after(board_, {color, move});
      if (is_in_danger(next, member) || is_capturable(next, move)) continue;
      const std::tuple merit{-danger_count(next, color), is_neutral_[move],
                             next.liberty_count(member)};
      if (best && merit <= best_merit) continue;
      best = move;
      best_merit = merit;
    }
    return best;
  }

  // A neutral point next to the side's own stones, on which it harms nothing of its own. It takes
  // first those that the evidence expects it to get.
  bool fill_one(Color color) {
    Points moves;
    for (const Point point : points_) {
      if (!is_neutral_[point] || !can_play({color, point})) continue;
      const auto is_support = [&](Point near) {
        return board_[near] == stone(color) && is_living_[near];
      };
      if (std::ranges::any_of(point.neighbours(), is_support)) moves.push_back(point);
    }
    std::ranges::stable_sort(moves, std::greater{},
                             [&](Point point) { return evidence_.ownership.of(color, point); });
    for (const Point move : moves) {
      if (!has_time()) break;
      const FastBoard next = after(board_, {color, move});
      if (is_in_danger(next, move)) continue;
      play({color, move});
      return true;
    }
    return false;
  }

  void play(Move move) {
    const auto [color, point] = move;
    board_ = after(board_, move);
    if (closing_.territory[point] == color) closing_.connections[color].push_back(point);
    closing_.territory[point].reset();
    is_neutral_[point] = false;
    is_living_[point] = true;
    for (const Point near : point.neighbours()) {
      if (closing_.territory[near] != opponent(color)) continue;
      closing_.territory[near].reset();
      is_neutral_[near] = true;
    }
  }

  FastBoard board_;
  Points points_;
  const Evidence& evidence_;
  const OutOfTime& out_of_time_;
  Reader reader_ = Reader::for_fights(kReadingBudget);
  Allowance allowance_{kMostNodes, out_of_time_};
  PointMap<bool> is_neutral_{};
  PointMap<bool> is_living_{};
  PointMap<bool> is_exempt_{};  // From reading.
  Closing closing_;
};

}  // namespace

Closing close_position(const Board& board, const Verdicts& verdicts, const Borders& borders,
                       const Evidence& evidence, const OutOfTime& out_of_time) {
  return Closer{board, verdicts, borders, evidence, out_of_time}.run();
}

}  // namespace ponnuki
