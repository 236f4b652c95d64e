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
};

}  // namespace ponnuki::training
