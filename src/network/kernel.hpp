#pragma once

#include <algorithm>
#include <array>
#include <cstring>
#include <span>

#include "network/network.hpp"

namespace ponnuki {

// Kernels work on so many points at a time.
inline constexpr int kPointGroup = 5;

// Four inputs' weights for a group of outputs.
inline constexpr int kQuadBytes = 4 * kChannelGroup;

// One convolution over a board. Activations lie as [cell][channel], and the cells around the board
// hold zeros.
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
    return layer.side == 1 ? 0 : ((tap / 3 - 1) * cells_in_row + tap % 3 - 1) * layer.inputs;
  }

  // Each step of kQuadBytes from there has this output's next four weights.
  const std::int8_t* weights_of(int output) const {
    return layer.weights.data() + layer.place_of(0, 0, output);
  }

  // From the sums of products for a group of outputs. Every kernel rounds exactly like this.
  void finish(int point, int first, const std::array<int, kChannelGroup>& sums) const {
    std::array<float, kChannelGroup> values;
    for (int i = 0; i < kChannelGroup; ++i) {
      values[i] = static_cast<float>(sums[i]) * layer.scales[first + i] + biases[first + i];
    }
    if (trunk != nullptr) {
      float* kept = trunk + point * layer.outputs + first;
      for (int i = 0; i < kChannelGroup; ++i) values[i] = kept[i] += values[i];
    }
    std::uint8_t* activations = outputs + cells[point] * layer.outputs + first;
    for (int i = 0; i < kChannelGroup; ++i) {
      const float raised = values[i] + 0.5F;
      activations[i] =
          static_cast<std::uint8_t>(std::clamp(static_cast<int>(raised), 0, kLargestActivation));
    }
  }
};

// All give the same bits.
struct Kernel {
  std::string_view name;
  void (*convolve)(const LayerTask&);
};

// Those that this processor can run, the fastest first.
std::vector<Kernel> available_kernels();

void convolve_portably(const LayerTask& task);
void convolve_with_ssse3(const LayerTask& task);
void convolve_with_avx2(const LayerTask& task);
void convolve_with_avx_vnni(const LayerTask& task);
void convolve_with_avx512(const LayerTask& task);
void convolve_with_neon(const LayerTask& task);

inline std::int32_t four_bytes(const std::uint8_t* first) {
  std::int32_t word;
  std::memcpy(&word, first, sizeof word);
  return word;
}

}  // namespace ponnuki
