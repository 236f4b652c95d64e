#include "activation.hpp"

#include <algorithm>
#include <cmath>

namespace ponnuki::training {

extern "C" void activate(const Shape& shape, const float* __restrict values,
                         Activation* __restrict activations) {
  for (int i = 0, count = shape.samples * shape.area() * shape.inputs; i < count; ++i) {
    const float units = values[i] / kUnit;
    const float within = std::min(std::max(units, 0.0F), float{kLargest});
    const int clipped = within == units ? 0 : kClipped;
    activations[i] = static_cast<Activation>(static_cast<int>(std::nearbyint(within)) | clipped);
  }
}

}  // namespace ponnuki::training
