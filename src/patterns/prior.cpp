#include "patterns/prior.hpp"

#include <algorithm>
#include <cmath>

namespace ponnuki {

void softmax(std::span<float> values) {
  const float largest = *std::ranges::max_element(values);
  float total = 0;
  for (float& value : values) total += value = std::exp(value - largest);
  for (float& value : values) value /= total;
}

}  // namespace ponnuki
