#pragma once

#include "lanes.hpp"

namespace ponnuki::training {

// The activation of operations.py, in units. Its top bit says that it was clipped. That is all that
// the gradients need, and a quarter of what floats would send to memory and back.
enum class Activation : std::uint8_t {};

inline constexpr float kUnit = 1.0F / 16;
inline constexpr int kLargest = 127;
inline constexpr int kClipped = 128;

inline Lanes load(const Activation* from) { return as_floats(widen(from) & kLargest) * kUnit; }

// From the gradient of an activation, that of the value before it.
inline Lanes unless_clipped(const Activation* activation, Lanes gradient) {
  return widen(activation) < kClipped ? gradient : Lanes{};
}

}  // namespace ponnuki::training
