// Vectors as wide as the processor's.

#pragma once

#include <cstdint>
#include <cstring>

#ifdef __AVX2__
#include <immintrin.h>
#endif

namespace ponnuki::training {

#ifdef __AVX512VNNI__
inline constexpr int kLanes = 16;
#else
inline constexpr int kLanes = 8;
#endif
using Lanes [[gnu::vector_size(kLanes * sizeof(float))]] = float;
using WholeLanes [[gnu::vector_size(sizeof(Lanes))]] = std::int32_t;
using ByteLanes [[gnu::vector_size(kLanes)]] = std::uint8_t;

// Four bytes, which are multiplied with four others at once.
using Quad = std::int32_t;

template <typename Vector>
Vector load_as(const void* from) {
  Vector lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

inline Lanes load(const float* from) { return load_as<Lanes>(from); }
inline WholeLanes load(const Quad* from) { return load_as<WholeLanes>(from); }
void store(void* to, auto lanes) { std::memcpy(to, &lanes, sizeof lanes); }

inline Lanes as_floats(WholeLanes lanes) { return __builtin_convertvector(lanes, Lanes); }
inline WholeLanes truncated(Lanes lanes) { return __builtin_convertvector(lanes, WholeLanes); }
inline Lanes larger(Lanes one, Lanes other) { return one > other ? one : other; }

// Both ways, GCC 12 would convert the bytes one by one.
inline ByteLanes narrow(WholeLanes lanes) {
#if defined(__AVX2__) && !defined(__AVX512VNNI__)
  const __m256i halves = _mm256_shuffle_epi8(__m256i(lanes), _mm256_set1_epi32(0x0C080400));
  const __m256i bytes = _mm256_permutevar8x32_epi32(halves, _mm256_set1_epi64x(4LL << 32));
  return load_as<ByteLanes>(&bytes);
#else
  return __builtin_convertvector(lanes, ByteLanes);
#endif
}

inline WholeLanes widen(const void* bytes) {
#ifdef __AVX512VNNI__
  return WholeLanes(_mm512_cvtepu8_epi32(load_as<__m128i>(bytes)));
#elif defined(__AVX2__)
  return WholeLanes(_mm256_cvtepu8_epi32(_mm_loadu_si64(bytes)));
#else
  return __builtin_convertvector(load_as<ByteLanes>(bytes), WholeLanes);
#endif
}

inline Lanes with_products(Lanes sums, float factor, Lanes others) {
  return sums + factor * others;
}

// The factor's bytes have no sign, and the others have one. AVX2 clips a pair of products at 16
// bits, which only a rare gradient reaches.
inline WholeLanes with_products(WholeLanes sums, Quad factor, WholeLanes others) {
#ifdef __AVX512VNNI__
  // Around the intrinsic, GCC copies each sum to another register and back.
  asm("vpdpbusd %2, %1, %0" : "+v"(sums) : "v"(_mm512_set1_epi32(factor)), "v"(others));
#elif defined(__AVX2__)
  const __m256i pairs = _mm256_maddubs_epi16(_mm256_set1_epi32(factor), __m256i(others));
  sums += WholeLanes(_mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
#else
  for (int bit = 0; bit < 32; bit += 8)
    sums += (factor >> bit & 255) * (others << (24 - bit) >> 24);
#endif
  return sums;
}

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
