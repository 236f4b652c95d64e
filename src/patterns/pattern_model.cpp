#include "patterns/pattern_model.hpp"

#include <algorithm>
#include <cmath>

namespace ponnuki {
namespace {

std::vector<float> as_floats(const std::vector<std::int16_t>& weights) {
  std::vector<float> floats;
  floats.reserve(weights.size());
  for (const float weight : weights) floats.push_back(weight / Weights::kUnit);
  return floats;
}

}  // namespace

PatternModel::PatternModel(std::string_view weights_file)
    : weights_{decode_weights(weights_file, shapes_)},
      patterns_{std::move(weights_.patterns)},
      playout_policy_{shapes_, as_floats(weights_.playout)} {}

PatternPrior::PatternPrior(const PatternModel& model)
    : features_{model.shapes_, model.patterns_},
      small_weights_{model.weights_.prior},
      patterns_{model.patterns_.slots()} {}

void PatternPrior::predict(const FastBoard& board, std::span<const Point> moves,
                           std::span<float> probabilities) {
  const auto lists = features_.describe(board, moves);
  for (std::size_t i = 0; i < moves.size(); ++i) {
    int sum = 0;
    for (const std::size_t feature : lists[i]) {
      sum += feature < small_weights_.size() ? small_weights_[feature]
                                             : patterns_[feature - small_weights_.size()].weight;
    }
    probabilities[i] = static_cast<float>(sum) / Weights::kUnit;
  }
  softmax(probabilities.first(moves.size()));
}

void softmax(std::span<float> values) {
  const float largest = *std::ranges::max_element(values);
  float total = 0;
  for (float& value : values) total += value = std::exp(value - largest);
  for (float& value : values) value /= total;
}

}  // namespace ponnuki
