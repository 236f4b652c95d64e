#include "solver/connection_fight.hpp"

#include <cassert>

#include "board/move_effects.hpp"

namespace ponnuki {
namespace {

constexpr int kWidestGap = 5;
constexpr int kMostLibertiesOfCutter = 3;

// The moves that it takes to make a path through this point.
int toll(const FastBoard& board, Point point, Color color) {
  if (board[point] == Cell::empty) return 1;
  if (board[point] == stone(color)) return 0;
  const bool can_be_captured =
      board[point] != Cell::edge && board.liberty_count(point) <= kMostLibertiesOfCutter;
  return can_be_captured ? board.liberty_count(point) : kFarApart;
}

}  // namespace

PointMap<std::uint8_t> moves_to_join(const FastBoard& board, Point chain, int most, Point goal) {
  const Color color = color_of(board[chain]);
  assert(most <= kWidestGap + 1);
  PointMap<std::uint8_t> moves;
  moves.fill(kFarApart);
  std::array<StaticVector<Point, kMaxArea + 1>, kWidestGap + 2> reached;  // By their moves.
  const auto reach = [&](Point point, int count) {
    const auto mark = [&](Point marked) {
      moves[marked] = static_cast<std::uint8_t>(count);
      reached[count].push_back(marked);
    };
    board[point] == Cell::empty ? mark(point) : board.for_each_stone(point, mark);
  };
  reach(chain, 0);
  for (int count = 0; count <= most; ++count) {
    for (int next = 0; next < reached[count].size(); ++next) {  // It grows meanwhile.
      if (moves[goal] != kFarApart) return moves;
      for (const Point near : reached[count][next].neighbours()) {
        if (moves[near] != kFarApart) continue;
        const int total = count + toll(board, near, color);
        if (total <= most) reach(near, total);
      }
    }
  }
  return moves;
}

int ConnectionFight::moves_needed(const FastBoard& position) const {
  const auto stands = [&](Point end) { return position[end] == stone(prover()); };
  if (!std::ranges::all_of(ends_, stands)) return kFarApart;
  return moves_to_join(position, ends_[0], kWidestGap, ends_[1])[ends_[1]];
}

bool ConnectionFight::is_joined(const FastBoard& position) const {
  const auto [one, other] = ends_;
  if (position.head(one) == position.head(other)) return true;
  if (std::min(position.liberty_count(one), position.liberty_count(other)) < 3) return false;
  StaticVector<Point, 2> shared;
  position.for_each_liberty(one, [&](Point liberty) {
    if (!shared.full() && position.touches_chain(liberty, position.head(other))) {
      shared.insert_unique(liberty);
    }
  });
  return shared.full();
}

std::optional<Leaf> ConnectionFight::leaf() const {
  if (needed() > std::min(slack() + 2, kWidestGap)) return Leaf{opponent(prover())};
  if (!is_joined(board())) return std::nullopt;
  if (!ladders_.attack(board(), ends_[0])) return Leaf{prover()};
  return to_move() == prover() ? std::nullopt : std::optional{Leaf{opponent(prover())}};
}

// The points on the shortest paths and those nearly as short, and the fights over chains there.
float ConnectionFight::suggest(Candidates& candidates) const {
  const FastBoard& now = board();
  const int needed = this->needed();
  const int detour = (is_broad() ? 1 : 0) + (to_move() == prover() ? 1 : 0);
  const PointMap<std::uint8_t> from_one = moves_to_join(now, ends_[0], needed + 1);
  const PointMap<std::uint8_t> from_other = moves_to_join(now, ends_[1], needed + 1);
  for (int index = Point::at(0, 0).index(); index < Point::at(0, now.size().rows).index();
       ++index) {
    const Point point = Point::from_index(index);
    if (std::max(from_one[point], from_other[point]) == kFarApart) continue;
    const int extra = from_one[point] + from_other[point] - toll(now, point, prover()) - needed;
    if (extra > (now[point] == Cell::empty ? detour : 1)) continue;
    const float merit = -static_cast<float>(extra);
    if (now[point] == Cell::empty) {
      // A point beside one chain alone, far from the other, is a step there and back.
      if (extra <= 1 || std::max(from_one[point], from_other[point]) <= needed + 1) {
        candidates.add(point, merit);
      }
    } else if (const int liberties = now.liberty_count(point);
               point == now.head(point) && extra <= 1) {
      if (liberties <= (now[point] == stone(prover()) ? 2 : 3)) {
        candidates.add_rescues(point, merit + 2 - static_cast<float>(liberties));
      }
      if (liberties == 2 && (is_broad() || now[point] != stone(prover()))) {
        candidates.add_second_liberties(point, merit - 2);
      }
    }
  }
  const int ahead = needed + (to_move() == prover() ? 0 : 1);
  return 3 - 1.2F * static_cast<float>(ahead);
}

}  // namespace ponnuki
