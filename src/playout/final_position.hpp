#pragma once

#include "board/fast_board.hpp"

namespace ponnuki {

// 1 if Black has the point at the end of a playout, -1 if White has, and 0 if it is shared.
inline int final_owner(const FastBoard& board, Point point) {
  if (board[point] != Cell::empty) return board[point] == Cell::black ? 1 : -1;
  const Neighbourhood around = board.neighbourhood(point);
  return (around.stones(Color::black).any() ? 1 : 0) - (around.stones(Color::white).any() ? 1 : 0);
}

// At the end of a playout: all that is joined to a point and has the same owner.
struct FinalGroup {
  StaticVector<Point, kMaxArea + 1> points;
  int eyes = 0;
  bool in_seki = false;

  // Marks the points as seen.
  FinalGroup(const FastBoard& end, Point start, PointMap<bool>& seen);
};

}  // namespace ponnuki
