#pragma once

#include <string_view>

#include "patterns/move_features.hpp"
#include "patterns/weights.hpp"
#include "playout/playout_policy.hpp"

namespace ponnuki {

// What was learned from game records. It never changes, so threads and engines can share one.
class PatternModel {
 public:
  explicit PatternModel(std::string_view weights_file);
  PatternModel(const PatternModel&) = delete;
  PatternModel& operator=(const PatternModel&) = delete;

  const PlayoutPolicy& playout_policy() const { return playout_policy_; }

 private:
  friend class PatternPrior;

  ShapeIndex shapes_;
  Weights weights_;
  PatternDictionary patterns_;
  PlayoutPolicy playout_policy_;
};

// Weighs a move by the product of its features' weights. Each thread needs its own.
class PatternPrior {
 public:
  explicit PatternPrior(const PatternModel& model);

  // How likely a strong player is to choose each of these empty points, of which there must be at
  // least one. The probabilities sum to 1.
  void predict(const FastBoard& board, std::span<const Point> moves,
               std::span<float> probabilities);

 private:
  MoveFeatures features_;
  std::span<const std::int16_t> small_weights_;
  std::span<const PatternDictionary::Slot> patterns_;
};

// Turns logarithms of weights into probabilities, in place.
void softmax(std::span<float> values);

}  // namespace ponnuki
