#include <bit>

#include "network/kernel.hpp"

namespace ponnuki {
namespace {

// Shaped so that a compiler vectorises it for any processor.
std::array<int, kChannelGroup> sums_of_products(const LayerTask& task, int cell, int first_output) {
  const Convolution& layer = task.layer;
  const std::int8_t* weights = task.weights_of(first_output);
  std::array<int, kChannelGroup> sums{};
  for (int tap = 0; tap < layer.taps(); ++tap) {
    const std::uint8_t* inputs = task.inputs + cell * layer.inputs + task.tap_offset(tap);
    std::array<std::int16_t, 4 * kChannelGroup> parts{};
    for (int input = 0; input < layer.inputs; input += 4, weights += kQuadBytes) {
      std::array<std::int32_t, kChannelGroup> repeated;
      repeated.fill(four_bytes(inputs + input));
      const auto factors = std::bit_cast<std::array<std::uint8_t, 4 * kChannelGroup>>(repeated);
      for (int i = 0; i < 4 * kChannelGroup; ++i) {
        parts[i] = static_cast<std::int16_t>(parts[i] + factors[i] * weights[i]);
      }
    }
    for (int i = 0; i < kChannelGroup; ++i) {
      sums[i] += parts[4 * i] + parts[4 * i + 1] + parts[4 * i + 2] + parts[4 * i + 3];
    }
  }
  return sums;
}

}  // namespace

void convolve_portably(const LayerTask& task) {
  for (int output = 0; output < task.layer.outputs; output += kChannelGroup) {
    for (int point = 0; point < std::ssize(task.cells); ++point) {
      task.finish(point, output, sums_of_products(task, task.cells[point], output));
    }
  }
}

}  // namespace ponnuki
