#pragma once

#include <cstdint>
#include <cstring>

#ifdef __AVX2__
#include <immintrin.h>
#endif

namespace ponnuki::training {

#ifdef __AVX512F__
inline constexpr int kLanes = 16;
#else
inline constexpr int kLanes = 8;
#endif
using Lanes [[gnu::vector_size(kLanes * sizeof(float))]] = float;
using WholeLanes [[gnu::vector_size(sizeof(Lanes))]] = std::int32_t;
using ByteLanes [[gnu::vector_size(kLanes)]] = std::uint8_t;

inline Lanes load(const float* from) {
  Lanes lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

// GCC 12 would convert the bytes one by one.
inline WholeLanes widen(const void* bytes) {
#ifdef __AVX512F__
  return WholeLanes(_mm512_cvtepu8_epi32(_mm_loadu_si128(static_cast<const __m128i*>(bytes))));
#elif defined(__AVX2__)
  return WholeLanes(_mm256_cvtepu8_epi32(_mm_loadl_epi64(static_cast<const __m128i*>(bytes))));
#else
  ByteLanes lanes;
  std::memcpy(&lanes, bytes, sizeof lanes);
  return __builtin_convertvector(lanes, WholeLanes);
#endif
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
  int side;  // Of a convolution's kernel.

  int area() const { return rows * columns; }
};

}  // namespace ponnuki::training
