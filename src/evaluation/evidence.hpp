#pragma once

#include "evaluation/ownership.hpp"
#include "rules/board.hpp"

namespace ponnuki {

// A group that lives or dies by who moves first.
struct UnsettledGroup {
  Color color;
  Points stones;
  Point attack;
  Point defence;
};

// What is known of the stones' fate. The judge needs nothing else.
struct Evidence {
  // A chain that lives if its owner moves first has a safety near 0, and nobody has killed it.
  static constexpr double kDeadBelow = -0.2;

  Ownership ownership;
  PointMap<bool> seki{};  // The stones of a seki, and the liberties that they share.
  std::vector<UnsettledGroup> unsettled = {};

  // From -1 to 1: how surely the owner of this chain keeps its points.
  double safety(const Board& board, const Points& chain) const {
    return ownership.mean(color_of(board[chain.front()]), chain);
  }
  bool is_doomed(const Board& board, const Points& chain) const {
    return safety(board, chain) < kDeadBelow;
  }
};

}  // namespace ponnuki
