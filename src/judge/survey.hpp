#pragma once

#include <functional>

#include "playout/ownership.hpp"
#include "playout/playout_policy.hpp"

namespace ponnuki {

// Asked now and then by long work, which then makes do with what it has. Empty means never.
using OutOfTime = std::function<bool()>;

// What playouts make of an arrangement of stones, each side moving first in half of them unless
// `first` says who does. The seed is fixed, so the same stones always give the same survey.
class Survey {
 public:
  Survey(const Board& board, const PlayoutPolicy& policy, int playouts,
         const OutOfTime& out_of_time = {}, std::optional<Color> first = {});

  const Ownership& ownership() const { return ownership_; }

  // From -1 to 1: how surely the owner of this chain keeps its points.
  double safety(const Board& board, const Points& chain) const;

  // Whether the point mostly ends in a group with a liberty that neither side can fill.
  bool ends_in_seki(Point point) const { return 2 * seki_[point] > playouts_; }

 private:
  void note_seki(const FastBoard& end);

  Ownership ownership_;
  PointMap<int> seki_{};
  int playouts_ = 0;
};

}  // namespace ponnuki
