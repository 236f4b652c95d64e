#include "solver/heuristic.hpp"

#include "base/error.hpp"

namespace ponnuki {

Heuristic::Heuristic(std::string_view weights)
    : weights_{reinterpret_cast<const std::int8_t*>(weights.data())} {
  if (weights.size() != kWeights) throw InputError{"these are not the solver's weights"};
}

float Heuristic::prospect(const FeaturesOfPosition& features) const {
  std::array<std::int16_t, kUnits> hidden{};
  for (const ShapeFeature feature : features) {
    const std::int8_t* row = weights_ + row_of(feature);
    for (int unit = 0; unit < kUnits; ++unit) {
      hidden[unit] = static_cast<std::int16_t>(hidden[unit] + row[unit]);
    }
  }
  int sum = 0;
  for (int unit = 0; unit < kUnits; ++unit) sum += sign_of(unit) * std::max<int>(hidden[unit], 0);
  return kStep * static_cast<float>(sum);
}

float Heuristic::merit(const FeaturesOfMove& features) const {
  int sum = 0;
  for (const ShapeFeature feature : features) sum += weights_[move_weight_of(feature)];
  return kStep * static_cast<float>(sum);
}

}  // namespace ponnuki
