#pragma once

#include <span>
#include <string_view>

#include "solver/shape_features.hpp"

namespace ponnuki {

// Move ordering and first proof numbers for a fight over a group, learned from the solver's own
// proofs. It costs a hundredth of the network. It only steers the search, so it cannot make a proof
// wrong.
class Heuristic {
 public:
  // The weights are signed bytes. Each feature of a position adds a row to a hidden layer, whose
  // first half speaks for the side to move and the other against. Each feature of a move has one
  // weight.
  static constexpr int kRows = 1 << 15;
  static constexpr int kUnits = 16;
  static constexpr int kMoveWeights = 1 << 16;
  static constexpr int kWeights = kRows * kUnits + kMoveWeights;
  static constexpr float kStep = 1.0F / 64;

  static constexpr int row_of(ShapeFeature feature) {
    return static_cast<int>(feature) % kRows * kUnits;
  }
  static constexpr int move_weight_of(ShapeFeature feature) {
    return kRows * kUnits + static_cast<int>(feature);
  }
  static constexpr int sign_of(int unit) { return unit < kUnits / 2 ? 1 : -1; }

  // The weights must outlive it.
  explicit Heuristic(std::string_view weights);

  // The logarithm of the odds that the side to move wins.
  float prospect(const FeaturesOfPosition& features) const;
  float merit(const FeaturesOfMove& features) const;

 private:
  const std::int8_t* weights_;
};

std::string_view embedded_heuristic();

}  // namespace ponnuki
