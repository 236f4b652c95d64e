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

// How often each point ended up with each side.
class Ownership {
 public:
  void add(const FastBoard& end);
  void add(const Ownership& other);

  // From -1, always the opponent's, to 1, always `color`'s.
  double of(Color color, Point point) const {
    return static_cast<double>(sign(color) * balance_[point]) / std::max(samples_, 1);
  }

 private:
  PointMap<int> balance_{};
  int samples_ = 0;
};

}  // namespace ponnuki
