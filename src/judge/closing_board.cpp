#include "judge/closing_board.hpp"

#include "board/move_effects.hpp"
#include "solver/capture_fight.hpp"

namespace ponnuki {
namespace {

constexpr int kWeakLiberties = 3;
constexpr int kNodesOfChain = 1000;

FastBoard after(const FastBoard& board, Move move) {
  FastBoard next = board;
  next.give_turn(move.color);
  next.play(move.point);
  return next;
}

Points liberties(const FastBoard& board, Point member) {
  Points found;
  board.for_each_liberty(member, [&](Point point) {
    if (!contains(found, point)) found.push_back(point);
  });
  return found;
}

// The moves that might save a chain: its liberties, theirs, and those of weak neighbours.
Points remedies(const FastBoard& board, Point member) {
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

bool has_stone_around(const FastBoard& board, Point member, Point point) {
  bool found = false;
  board.for_each_stone(member, [&](Point stone) { found |= king_moves(stone, point) <= 1; });
  return found;
}

}  // namespace

ClosingBoard::ClosingBoard(const Board& board, Color first, const Verdicts& verdicts,
                           const Borders& borders, Readers& readers)
    : board_{board, first},
      points_{board.size().points()},
      readers_{readers},
      closing_{{}, borders.owner} {
  for (const Point point : points_) {
    const Ground ground = borders.ground[point];
    is_neutral_[point] = ground == Ground::open || ground == Ground::dame;
    is_living_[point] = ground == Ground::none;
    is_exempt_[point] = verdicts.seki[point];
  }
}

Score ClosingBoard::territory_lead(Color color) const {
  const auto points_of = [&](Color owner) {
    const auto is_held = [&](Point point) { return closing_.territory[point] == owner; };
    return Score{static_cast<double>(std::ranges::count_if(points_, is_held))};
  };
  return points_of(color) - points_of(opponent(color));
}

bool ClosingBoard::can_fill(Move move) const {
  const auto is_support = [&](Point near) {
    return board_[near] == stone(move.color) && is_living_[near];
  };
  return is_neutral_[move.point] && can_play(move) &&
         std::ranges::any_of(move.point.neighbours(), is_support) &&
         !is_in_danger(after(board_, move), move.point);
}

void ClosingBoard::play(Move move) {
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

bool ClosingBoard::mend_one(std::optional<Point> near) {
  for (const Color color : kColors) {
    for (const Point member : weak_chains(board_, color)) {
      if ((near && !has_stone_around(board_, member, *near)) || !needs_mending(member)) continue;
      if (const std::optional<Point> remedy = best_remedy(color, member)) {
        play({color, *remedy});
        return true;
      }
      // The evidence's word that it lives stands, and the reader has nothing to add.
      board_.for_each_stone(member, [&](Point point) { is_exempt_[point] = true; });
    }
  }
  return false;
}

bool ClosingBoard::can_play(Move move) const {
  return board_[move.point] == Cell::empty &&
         !board_.neighbourhood(move.point).is_suicide(move.color);
}

// The living chains of `color` that are short of liberties, by a stone of each.
Points ClosingBoard::weak_chains(const FastBoard& board, Color color) const {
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

bool ClosingBoard::is_capturable(const FastBoard& board, Point member) const {
  return board[member] == Cell::empty || readers_.quick.attack(board, member).has_value();
}

// The reader is quick, but misses defences.
Success ClosingBoard::attack_by_solver(FastBoard board, Point member) const {
  board.give_turn(opponent(color_of(board[member])));
  Allowance share{readers_.for_solver, kNodesOfChain};
  return CaptureFight{board, {member}}.read(share).success;
}

// Whether the opponent's play at `cut` threatens several chains that cannot all be saved.
bool ClosingBoard::is_double_threat(const FastBoard& board, Color owner, Point cut) const {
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

bool ClosingBoard::has_cutting_point(const FastBoard& board, Point member) const {
  if (board.liberty_count(member) > kWeakLiberties) return false;
  return std::ranges::any_of(liberties(board, member), [&](Point cut) {
    return is_double_threat(board, color_of(board[member]), cut);
  });
}

bool ClosingBoard::is_in_danger(const FastBoard& board, Point member) const {
  return is_capturable(board, member) || has_cutting_point(board, member);
}

int ClosingBoard::danger_count(const FastBoard& board, Color color) const {
  const auto is_endangered = [&](Point member) { return is_in_danger(board, member); };
  return static_cast<int>(std::ranges::count_if(weak_chains(board, color), is_endangered));
}

// Stones among dead ones need no help, whatever their liberties.
bool ClosingBoard::needs_mending(Point member) const {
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

// One that mends the most, then one that costs nothing, then one that leaves the most liberties.
std::optional<Point> ClosingBoard::best_remedy(Color color, Point member) const {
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

}  // namespace ponnuki
