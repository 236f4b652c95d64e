#include "network/kernel.hpp"

#ifdef __x86_64__

#include <tmmintrin.h>

namespace ponnuki {
namespace {

constexpr int kQuarters = 4;  // Of a group of outputs, a vector each.

// SSSE3 has no cheap broadcast, so each one serves a whole group of outputs, for a single point.
[[gnu::target("ssse3")]] void convolve_point(const LayerTask& task, int point, int first_output) {
  const Convolution& layer = task.layer;
  const auto* weights = reinterpret_cast<const __m128i*>(task.weights_of(first_output));
  __m128i sums[kQuarters]{};
  for (int tap = 0; tap < layer.taps(); ++tap) {
    const std::uint8_t* inputs =
        task.inputs + task.cells[point] * layer.inputs + task.tap_offset(tap);
    __m128i parts[kQuarters]{};
    for (int input = 0; input < layer.inputs; input += 4) {
      const __m128i factors = _mm_set1_epi32(four_bytes(inputs + input));
#pragma GCC unroll 4
      for (__m128i& part : parts) {
        part = _mm_add_epi16(part, _mm_maddubs_epi16(factors, *weights++));
      }
    }
#pragma GCC unroll 4
    for (int i = 0; i < kQuarters; ++i) {
      sums[i] = _mm_add_epi32(sums[i], _mm_madd_epi16(parts[i], _mm_set1_epi16(1)));
    }
  }
  std::array<int, kChannelGroup> plain;
  std::memcpy(plain.data(), sums, sizeof plain);
  task.finish(point, first_output, plain);
}

}  // namespace

void convolve_with_ssse3(const LayerTask& task) {
  for (int output = 0; output < task.layer.outputs; output += kChannelGroup) {
    for (int point = 0; point < std::ssize(task.cells); ++point) {
      convolve_point(task, point, output);
    }
  }
}

}  // namespace ponnuki

#endif
