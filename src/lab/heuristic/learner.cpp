#include "lab/heuristic/learner.hpp"

#include <cmath>

#include "base/random.hpp"
#include "network/exponential.hpp"

namespace ponnuki::lab {
namespace {

constexpr float kRateOfProspect = 0.03F;
constexpr float kRateOfMove = 0.1F;
constexpr float kLargestWeight = 127 * Heuristic::kStep;

}  // namespace

// A little noise, or hidden units that start alike would stay alike.
Learner::Learner(std::string_view weights) : squares_(weights.size(), 1) {
  Random random{1};
  for (const char weight : weights) {
    const float level = static_cast<std::int8_t>(weight);
    weights_.push_back((level + random.fraction() - 0.5F) * Heuristic::kStep);
  }
}

void Learner::learn(const Example& example) {
  learn_prospect(example);
  if (example.is_won) learn_move(example);
}

void Learner::learn_prospect(const Example& example) {
  std::array<float, Heuristic::kUnits> hidden{};
  for (const ShapeFeature feature : example.position) {
    for (int unit = 0; unit < Heuristic::kUnits; ++unit) {
      hidden[unit] += weights_[Heuristic::row_of(feature) + unit];
    }
  }
  std::array<float, Heuristic::kUnits> slopes{};
  float prospect = 0;
  for (int unit = 0; unit < Heuristic::kUnits; ++unit) {
    if (hidden[unit] > 0) slopes[unit] = static_cast<float>(Heuristic::sign_of(unit));
    prospect += slopes[unit] * hidden[unit];
  }
  sums_.prospect -= std::log(logistic(example.is_won ? prospect : -prospect));
  ++prospects_;
  const float error = logistic(prospect) - (example.is_won ? 1.0F : 0.0F);
  for (const ShapeFeature feature : example.position) {
    for (int unit = 0; unit < Heuristic::kUnits; ++unit) {
      step(Heuristic::row_of(feature) + unit, error * slopes[unit], kRateOfProspect);
    }
  }
}

void Learner::learn_move(const Example& example) {
  std::vector<float> odds;
  float total = 0;
  for (const FeaturesOfMove& move : example.moves) {
    float merit = 0;
    for (const ShapeFeature feature : move) merit += weights_[Heuristic::move_weight_of(feature)];
    total += odds.emplace_back(exponential(merit));
  }
  sums_.move -= std::log(odds.front() / total);
  ++moves_;
  for (std::size_t i = 0; i < odds.size(); ++i) {
    const float error = odds[i] / total - (i == 0 ? 1.0F : 0.0F);
    for (const ShapeFeature feature : example.moves[i]) {
      step(Heuristic::move_weight_of(feature), error, kRateOfMove);
    }
  }
}

inline void Learner::step(int index, float gradient, float rate) {
  squares_[index] += gradient * gradient;
  const float moved = weights_[index] - rate * gradient / std::sqrt(squares_[index]);
  weights_[index] = std::min(std::max(moved, -kLargestWeight), kLargestWeight);
}

Learner::Losses Learner::take_losses() {
  const Losses means{sums_.prospect / std::max(prospects_, 1), sums_.move / std::max(moves_, 1)};
  sums_ = {};
  prospects_ = moves_ = 0;
  return means;
}

std::string Learner::weights() const {
  std::string bytes;
  for (const float weight : weights_) {
    bytes += static_cast<char>(std::lround(weight / Heuristic::kStep));
  }
  return bytes;
}

}  // namespace ponnuki::lab
