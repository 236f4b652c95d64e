// Products of matrices, of floats or of quads.

#pragma once

#include <array>

#include "lanes.hpp"

namespace ponnuki::training {

// A product has a multiple of so many rows.
inline constexpr int kHeight = 4;

// The left factor of a product. It may be stored either way round, and a row in several runs.
template <typename Value>
struct Factor {
  const Value* values;
  int rows;
  int row_stride;
  int columns;  // Of one run.
  int column_stride = 1;
  int runs = 1;
  int run_stride = 0;
};

// Without this, GCC loads a vector again for each use.
auto in_register(auto lanes) {
#ifdef __AVX__
  asm("" : "+v"(lanes));
#endif
  return lanes;
}

// In blocks of `kHeight` rows by `Width` vectors, whose sums stay in registers unless this is
// inlined.
template <int Width, typename Value>
[[gnu::noinline]] void multiply_in_blocks(Factor<Value> left, const Value* right, int columns,
                                          auto write) {
  using Vector = decltype(load(right));
  for (int row = 0; row < left.rows; row += kHeight) {
    for (int column = 0; column < columns; column += Width * kLanes) {
      std::array<Vector, kHeight * Width> sums;
#pragma GCC unroll 16
      for (Vector& sum : sums) sum = Vector{};
      const Value* next_terms = right + column;
      for (int run = 0; run < left.runs; ++run) {
        const Value* factors = left.values + row * left.row_stride + run * left.run_stride;
        for (int k = 0; k < left.columns; ++k, factors += left.column_stride) {
          std::array<Vector, Width> terms;
#pragma GCC unroll 4
          for (int i = 0; i < Width; ++i) terms[i] = in_register(load(next_terms + i * kLanes));
          next_terms += columns;
#pragma GCC unroll 16
          for (int i = 0; i < kHeight * Width; ++i) {
            sums[i] =
                with_products(sums[i], factors[i / Width * left.row_stride], terms[i % Width]);
          }
        }
      }
#pragma GCC unroll 16
      for (int i = 0; i < kHeight * Width; ++i) {
        write(row + i / Width, column + i % Width * kLanes, sums[i]);
      }
    }
  }
}

// Calls write(row, column, sums) for each vector of the product.
template <typename Value>
void multiply(Factor<Value> left, const Value* right, int columns, const auto& write) {
  // Only AVX-512 has the registers for more than two.
  if (kLanes == 16 && columns % (4 * kLanes) == 0) {
    multiply_in_blocks<4>(left, right, columns, write);
  } else if (kLanes == 16 && columns % (3 * kLanes) == 0) {
    multiply_in_blocks<3>(left, right, columns, write);
  } else {
    multiply_in_blocks<16 / kLanes>(left, right, columns, write);
  }
}

}  // namespace ponnuki::training
