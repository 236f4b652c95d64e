#include "activation.hpp"

namespace ponnuki::training {
namespace {

int value_count(const Shape& shape) { return shape.samples * shape.area() * shape.inputs; }

}  // namespace

extern "C" void activate(const Shape& shape, const float* values, Activation* activations) {
  constexpr float kRounder = 1 << 23;  // A sum with it has the rounded number in its low bits.
  for (int i = 0, count = value_count(shape); i < count; i += kLanes) {
    const Lanes units = load(values + i) / kUnit;
    const Lanes within = larger(units < kLargest ? units : Lanes{} + kLargest, Lanes{});
    store(activations + i, narrow(WholeLanes(within + kRounder) | ((within != units) & kClipped)));
  }
}

extern "C" void activation_values(const Shape& shape, const Activation* activations,
                                  float* values) {
  for (int i = 0, count = value_count(shape); i < count; i += kLanes) {
    store(values + i, load(activations + i));
  }
}

extern "C" void activate_backward(const Shape& shape, const Activation* activations,
                                  const float* gradient, float* of_values) {
  for (int i = 0, count = value_count(shape); i < count; i += kLanes) {
    store(of_values + i, unless_clipped(activations + i, load(gradient + i)));
  }
}

}  // namespace ponnuki::training
