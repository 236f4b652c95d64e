#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "patterns/move_features.hpp"
#include "patterns/pattern_model.hpp"

namespace ponnuki::lab {

// A learning rate once this share of the work is done. Falling at the end leaves less noise.
inline float decayed(float rate, float share) { return rate * std::min(1.0F, 2.2F - 2 * share); }

// Fits a model in which a move's log-weight is the sum of its features' weights, by AdaGrad.
class SoftmaxLearner {
 public:
  explicit SoftmaxLearner(std::size_t feature_count) : parameters_(feature_count) {}

  float weight(std::size_t feature) const { return parameters_[feature].weight; }

  // The first move is the one played. A move may stand for several that were not sampled, which
  // is what `log_counts` gives.
  void learn(std::span<const MoveFeatures::List> moves, std::span<const float> log_counts,
             float rate) {
    errors_.assign(log_counts.begin(), log_counts.end());
    for (std::size_t i = 0; i < moves.size(); ++i) {
      for (const int feature : moves[i]) errors_[i] += parameters_[feature].weight;
    }
    softmax(errors_);
    errors_.front() -= 1;

    // A feature that many moves share gets one step for them all.
    for (std::size_t i = 0; i < moves.size(); ++i) {
      for (const int feature : moves[i]) parameters_[feature].gradient += errors_[i];
    }
    for (const MoveFeatures::List& move : moves) {
      for (const int feature : move) {
        Parameter& parameter = parameters_[feature];
        parameter.squares += parameter.gradient * parameter.gradient;
        parameter.weight -= rate * parameter.gradient / std::sqrt(parameter.squares);
        parameter.gradient = 0;
      }
    }
  }

 private:
  struct Parameter {
    float weight = 0;
    float gradient = 0;
    float squares = 1;  // Not 0, or a rare feature's first step would be a full one.
  };

  std::vector<Parameter> parameters_;
  std::vector<float> errors_;
};

}  // namespace ponnuki::lab
