// The activation of quantise.py and its gradient, each in one pass.

#include <algorithm>
#include <cmath>

#include "lanes.hpp"

namespace ponnuki::training {
namespace {

constexpr float kUnit = 1.0F / 16;
constexpr float kCeiling = 127 * kUnit;

float clipped(float value) { return std::min(std::max(value, 0.0F), kCeiling); }

int value_count(const Shape& shape) {
  return shape.samples * shape.rows * shape.columns * shape.inputs;
}

}  // namespace

extern "C" void activate(const Shape& shape, const float* values, float* result) {
  for (int i = 0, count = value_count(shape); i < count; ++i) {
    result[i] = std::nearbyint(clipped(values[i]) / kUnit) * kUnit;
  }
}

extern "C" void activate_backward(const Shape& shape, const float* values, const float* gradient,
                                  float* of_values) {
  for (int i = 0, count = value_count(shape); i < count; ++i) {
    const float passed = gradient[i];
    of_values[i] = clipped(values[i]) == values[i] ? passed : 0;
  }
}

}  // namespace ponnuki::training
