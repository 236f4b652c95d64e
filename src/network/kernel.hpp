#pragma once

#include <cstring>
#include <span>

#include "network/network.hpp"

namespace ponnuki {

// Kernels work on so many points at a time.
inline constexpr int kPointGroup = 5;

// One convolution over a board. Activations lie as [cell][channel], and the cells around the board
// hold zeros. For each point and output a kernel computes, with exactly these roundings:
//
//   value = float(sum of products) * scale + bias
//   if there is a trunk: value += trunk, and the trunk becomes that value
//   activation = int(value + 0.5), within 0 and kLargestActivation
struct LayerTask {
  const Convolution& layer;
  const float* biases;
  std::span<const int> cells;  // Of the points, in whole groups.
  int cells_in_row;
  const std::uint8_t* inputs;
  float* trunk;  // As [point][channel], or null.
  std::uint8_t* outputs;

  // Where a tap finds its inputs for the cell 0.
  int tap_offset(int tap) const {
    return ((tap / 3 - 1) * cells_in_row + tap % 3 - 1) * layer.inputs;
  }
};

// All give the same bits.
struct Kernel {
  std::string_view name;
  void (*convolve)(const LayerTask&);
};

// Those that this processor can run, the fastest first.
std::vector<Kernel> available_kernels();

// One file each.
void convolve_portably(const LayerTask& task);
void convolve_with_avx2(const LayerTask& task);
void convolve_with_vnni(const LayerTask& task);
void convolve_with_neon(const LayerTask& task);

inline std::int32_t four_bytes(const std::uint8_t* first) {
  std::int32_t word;
  std::memcpy(&word, first, sizeof word);
  return word;
}

}  // namespace ponnuki
