#include "network/kernel.hpp"

#ifdef __x86_64__

// GCC 12 takes the undefined vectors in its own intrinsics for mistakes (its bug 105593).
#pragma GCC diagnostic ignored "-Wuninitialized"
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#include <immintrin.h>

namespace ponnuki {
namespace {

[[gnu::target("avx512f"), gnu::always_inline]] inline void activate(const LayerTask& task,
                                                                    int point, int output,
                                                                    __m512i sums) {
  const int outputs = task.layer.outputs;
  __m512 values = _mm512_add_ps(
      _mm512_mul_ps(_mm512_cvtepi32_ps(sums), _mm512_loadu_ps(&task.layer.scales[output])),
      _mm512_loadu_ps(task.biases + output));
  if (task.trunk != nullptr) {
    float* trunk = task.trunk + point * outputs + output;
    values = _mm512_add_ps(values, _mm512_loadu_ps(trunk));
    _mm512_storeu_ps(trunk, values);
  }
  values = _mm512_max_ps(_mm512_add_ps(values, _mm512_set1_ps(0.5F)), _mm512_setzero_ps());
  const __m512i whole =
      _mm512_cvttps_epi32(_mm512_min_ps(values, _mm512_set1_ps(kLargestActivation)));
  _mm_storeu_si128(reinterpret_cast<__m128i*>(task.outputs + task.cells[point] * outputs + output),
                   _mm512_cvtsepi32_epi8(whole));
}

// All outputs of a group of points stay in registers, each vector holding a group of channels.
template <int Vectors>
[[gnu::target("avx512f,avx512vnni")]] void convolve(const LayerTask& task) {
  const Convolution& layer = task.layer;
  for (int point = 0; point < std::ssize(task.cells); point += kPointGroup) {
    const std::int8_t* weights = layer.weights.data();
    const std::uint8_t* centres[kPointGroup];
    for (int i = 0; i < kPointGroup; ++i) {
      centres[i] = task.inputs + task.cells[point + i] * layer.inputs;
    }
    __m512i sums[kPointGroup * Vectors]{};
    for (int tap = 0; tap < Convolution::kTaps; ++tap) {
      const std::ptrdiff_t first = task.tap_offset(tap);
      for (std::ptrdiff_t input = first; input < first + layer.inputs;
           input += 4, weights += Vectors * sizeof(__m512i)) {
#pragma GCC unroll 20
        for (int i = 0; i < kPointGroup * Vectors; ++i) {
          sums[i] = _mm512_dpbusd_epi32(
              sums[i], _mm512_set1_epi32(four_bytes(centres[i / Vectors] + input)),
              _mm512_loadu_si512(weights + i % Vectors * sizeof(__m512i)));
        }
      }
    }
#pragma GCC unroll 20
    for (int i = 0; i < kPointGroup * Vectors; ++i) {
      activate(task, point + i / Vectors, i % Vectors * kChannelGroup, sums[i]);
    }
  }
}

}  // namespace

void convolve_with_vnni(const LayerTask& task) {
  constexpr std::array kByWidth{convolve<1>, convolve<2>, convolve<3>, convolve<4>};
  kByWidth[task.layer.outputs / kChannelGroup - 1](task);
}

}  // namespace ponnuki

#endif
