#pragma once

#include <cstring>

namespace ponnuki::training {

#ifdef __AVX512F__
inline constexpr int kLanes = 16;
#else
inline constexpr int kLanes = 8;
#endif
using Lanes [[gnu::vector_size(kLanes * sizeof(float))]] = float;

inline Lanes load(const float* from) {
  Lanes lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

inline void store(float* to, Lanes lanes) { std::memcpy(to, &lanes, sizeof lanes); }

inline void add(float* to, Lanes lanes) { store(to, load(to) + lanes); }

// Boards are laid out as [sample][row][column][channel]. Channels come in multiples of 16.
struct Shape {
  int samples;
  int rows;
  int columns;
  int inputs;
  int outputs;

  int area() const { return rows * columns; }
};

inline constexpr float kCeiling = 6;  // As in quantise.py.

inline Lanes activate(Lanes values) {
  const Lanes positive = values > 0 ? values : 0;
  return positive < kCeiling ? positive : kCeiling;
}

// Takes the gradient of activate(values) back to the values.
inline Lanes through_activation(Lanes gradient, Lanes values) {
  return values > 0 && values < kCeiling ? gradient : 0;
}

}  // namespace ponnuki::training
