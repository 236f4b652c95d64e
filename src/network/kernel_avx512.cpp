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

// As __m512i, whose lanes have 64 bits, each sum would be kept in two registers.
using Sums [[gnu::vector_size(sizeof(__m512i))]] = std::int32_t;

[[gnu::target("avx512f,avx512vnni"), gnu::always_inline]] inline Sums with_products(
    Sums sums, __m512i activations, __m512i weights) {
  // Around the intrinsic, GCC copies each sum to another register and back.
  asm("vpdpbusd %2, %1, %0" : "+v"(sums) : "v"(activations), "v"(weights));
  return sums;
}

[[gnu::target("avx512f"), gnu::always_inline]] inline __m128i activate(__m512 values) {
  values = _mm512_max_ps(_mm512_add_ps(values, _mm512_set1_ps(0.5F)), _mm512_setzero_ps());
  return _mm512_cvtsepi32_epi8(
      _mm512_cvttps_epi32(_mm512_min_ps(values, _mm512_set1_ps(kLargestActivation))));
}

// Some outputs of a group of points stay in registers, each vector holding a group of channels.
template <int Vectors>
[[gnu::target("avx512f,avx512vnni")]] void convolve(const LayerTask& shared, int first_output) {
  const LayerTask task = shared;  // A copy, which no store of bytes can be taken to change.
  const int inputs = task.layer.inputs;
  const int outputs = task.layer.outputs;
  const int side = task.layer.side;
  const std::ptrdiff_t next_group = task.weights_of(kChannelGroup) - task.weights_of(0);
  const std::int8_t* first_weights = task.weights_of(first_output);
  const float* scales = task.layer.scales.data();
  for (int point = 0; point < std::ssize(task.cells); point += kPointGroup) {
    const std::int8_t* weights = first_weights;
    const std::uint8_t* centres[kPointGroup];
    for (int i = 0; i < kPointGroup; ++i) centres[i] = task.inputs + task.cells[point + i] * inputs;
    Sums sums[kPointGroup * Vectors]{};
    // The taps of a row read neighbouring cells.
    for (int tap = 0; tap < side * side; tap += side) {
      const std::ptrdiff_t first = task.tap_offset(tap);
      for (std::ptrdiff_t input = first; input < first + side * inputs;
           input += 4, weights += kQuadBytes) {
#pragma GCC unroll 20
        for (int i = 0; i < kPointGroup * Vectors; ++i) {
          sums[i] =
              with_products(sums[i], _mm512_set1_epi32(four_bytes(centres[i / Vectors] + input)),
                            _mm512_loadu_si512(weights + i % Vectors * next_group));
        }
      }
    }
#pragma GCC unroll 20
    for (int i = 0; i < kPointGroup * Vectors; ++i) {
      const int own_point = point + i / Vectors;
      const int output = first_output + i % Vectors * kChannelGroup;
      __m512 values = _mm512_add_ps(
          _mm512_mul_ps(__builtin_convertvector(sums[i], __m512), _mm512_loadu_ps(scales + output)),
          _mm512_loadu_ps(task.biases + output));
      if (task.trunk != nullptr) {
        float* trunk = task.trunk + own_point * outputs + output;
        values = _mm512_add_ps(values, _mm512_loadu_ps(trunk));
        _mm512_storeu_ps(trunk, values);
      }
      _mm_storeu_si128(
          reinterpret_cast<__m128i*>(task.outputs + task.cells[own_point] * outputs + output),
          activate(values));
    }
  }
}

}  // namespace

void convolve_with_avx512(const LayerTask& task) {
  constexpr std::array kByWidth{convolve<1>, convolve<2>, convolve<3>, convolve<4>};
  constexpr int kMostOutputs = kByWidth.size() * kChannelGroup;
  for (int output = 0; output < task.layer.outputs; output += kMostOutputs) {
    const std::size_t groups_left = (task.layer.outputs - output) / kChannelGroup;
    kByWidth[std::min(groups_left, kByWidth.size()) - 1](task, output);
  }
}

}  // namespace ponnuki

#endif
