#pragma once

#include <array>

#include "lanes.hpp"

namespace ponnuki::training {

// A product has a multiple of so many rows.
inline constexpr int kHeight = 4;

// The left factor of a product, which may be stored either way round.
struct Factor {
  const float* values;
  int rows;
  int columns;
  int row_stride;
  int column_stride;
};

// In blocks of `kHeight` rows by `Width` vectors, whose sums stay in registers.
template <bool Accumulates, int Width>
void multiply_in_blocks(Factor left, const float* right, int columns, float* product) {
  for (int row = 0; row < left.rows; row += kHeight) {
    for (int column = 0; column < columns; column += Width * kLanes) {
      const auto place = [&](int i) {
        return product + (row + i / Width) * columns + column + i % Width * kLanes;
      };
      std::array<Lanes, kHeight * Width> sums;
#pragma GCC unroll 16
      for (int i = 0; i < kHeight * Width; ++i) sums[i] = Accumulates ? load(place(i)) : Lanes{};
      for (int k = 0; k < left.columns; ++k) {
        std::array<Lanes, Width> terms;
#pragma GCC unroll 4
        for (int i = 0; i < Width; ++i) {
          terms[i] = load(right + k * columns + column + i * kLanes);
#ifdef __AVX__
          asm("" : "+v"(terms[i]));  // Or GCC loads it again for each row.
#endif
        }
#pragma GCC unroll 16
        for (int i = 0; i < kHeight * Width; ++i) {
          sums[i] += left.values[(row + i / Width) * left.row_stride + k * left.column_stride] *
                     terms[i % Width];
        }
      }
#pragma GCC unroll 16
      for (int i = 0; i < kHeight * Width; ++i) store(place(i), sums[i]);
    }
  }
}

template <bool Accumulates>
void multiply(Factor left, const float* right, int columns, float* product) {
  // Only AVX-512 has the registers for four.
  if (kLanes == 16 && columns % (4 * kLanes) == 0) {
    multiply_in_blocks<Accumulates, 4>(left, right, columns, product);
  } else if (columns % (3 * kLanes) == 0) {
    multiply_in_blocks<Accumulates, 3>(left, right, columns, product);
  } else {
    multiply_in_blocks<Accumulates, 16 / kLanes>(left, right, columns, product);
  }
}

}  // namespace ponnuki::training
