#include "patterns/pattern_model.hpp"

#include "patterns/move_features.hpp"

namespace ponnuki {
namespace {

// A move's weight is the product of its features' weights.
class FeaturePrior : public Prior {
 public:
  FeaturePrior(const ShapeIndex& shapes, const PatternDictionary& patterns,
               std::span<const std::int16_t> small_weights)
      : features_{shapes, patterns}, small_weights_{small_weights}, patterns_{patterns.slots()} {}

  void predict(const FastBoard& board, std::span<const Point> moves,
               std::span<float> probabilities) override {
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

 private:
  MoveFeatures features_;
  std::span<const std::int16_t> small_weights_;
  std::span<const PatternDictionary::Slot> patterns_;
};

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

std::unique_ptr<Prior> PatternModel::make_prior() const {
  return std::make_unique<FeaturePrior>(shapes_, patterns_, weights_.prior);
}

}  // namespace ponnuki
