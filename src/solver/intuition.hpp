#pragma once

#include <span>
#include <string_view>

#include "solver/cues.hpp"

namespace ponnuki {

// A guess at who wins a fight over a group, and with which move, that costs a few hundredths of the
// network's. It only steers the search, so it cannot make a proof wrong.
class Intuition {
 public:
  // The weights are signed bytes. Each cue of a position adds a row to a hidden layer, whose first
  // half speaks for the side to move and the other against. Each cue of a move has one weight.
  static constexpr int kRows = 1 << 15;
  static constexpr int kUnits = 16;
  static constexpr int kMoveWeights = 1 << 16;
  static constexpr int kWeights = kRows * kUnits + kMoveWeights;
  static constexpr float kStep = 1.0F / 64;

  static constexpr int row_of(Cue cue) { return static_cast<int>(cue) % kRows * kUnits; }
  static constexpr int move_weight_of(Cue cue) { return kRows * kUnits + static_cast<int>(cue); }
  static constexpr int sign_of(int unit) { return unit < kUnits / 2 ? 1 : -1; }

  // The weights must outlive it.
  explicit Intuition(std::string_view weights);

  // The logarithm of the odds that the side to move wins.
  float prospect(const PositionCues& cues) const;
  float merit(const MoveCues& cues) const;

 private:
  const std::int8_t* weights_;
};

std::string_view embedded_intuition();

}  // namespace ponnuki
