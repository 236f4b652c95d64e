// Winograd's convolution F(5x5, 3x3), which needs a quarter of the multiplications, and its
// gradients. Kernels are laid out as [49][input][output].

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include "lanes.hpp"

namespace ponnuki::training {
namespace {

constexpr int kStep = 5;
constexpr int kSpan = 7;
constexpr int kPoints = kSpan * kSpan;

// Tiles are worked on in batches that stay in the cache.
constexpr int kBatch = 16;

template <int Window>
using Matrix = std::array<std::array<float, Window>, kSpan>;

// Toom-Cook interpolation at 0, 1, -1, 2, -2, 1/2 and infinity.
constexpr std::array<float, kSpan - 1> kNodes{0, 1, -1, 2, -2, 0.5F};

// Each row holds the coefficients of the polynomial whose roots are all the other nodes.
constexpr Matrix<kSpan> kInput = [] {
  Matrix<kSpan> rows{};
  for (int row = 0; row < kSpan; ++row) {
    rows[row][0] = 1;
    for (int node = 0; node < kSpan - 1; ++node) {
      if (node == row) continue;
      for (int power = kSpan - 1; power >= 0; --power) {
        rows[row][power] = (power > 0 ? rows[row][power - 1] : 0) - kNodes[node] * rows[row][power];
      }
    }
  }
  return rows;
}();

// Each row holds the powers of its node.
constexpr Matrix<kStep> kOutput = [] {
  Matrix<kStep> rows{};
  for (int node = 0; node < kSpan - 1; ++node) {
    rows[node][0] = 1;
    for (int power = 1; power < kStep; ++power) {
      rows[node][power] = rows[node][power - 1] * kNodes[node];
    }
  }
  rows.back().back() = 1;
  return rows;
}();

int tiles_along(int side) { return (side + kStep - 1) / kStep; }
int tile_count(const Shape& shape) {
  return shape.samples * tiles_along(shape.rows) * tiles_along(shape.columns);
}

template <std::size_t Rows, std::size_t Columns>
using Block = std::array<std::array<Lanes, Columns>, Rows>;

// The transpose of `weight` times `block`, so that applying it twice transforms both axes.
// Unrolled, the zeros and ones among the weights cost nothing.
template <int To, std::size_t From, std::size_t Columns, typename Weight>
[[gnu::always_inline]] inline Block<Columns, To> apply(const Weight& weight,
                                                       const Block<From, Columns>& block) {
  Block<Columns, To> result;
  for (std::size_t column = 0; column < Columns; ++column) {
#pragma GCC unroll 7
    for (int to = 0; to < To; ++to) {
      Lanes sum{};
#pragma GCC unroll 7
      for (std::size_t from = 0; from < From; ++from) sum += weight(to, from) * block[from][column];
      result[column][to] = sum;
    }
  }
  return result;
}

// A batch of transformed tiles: for each of their points, a matrix of tiles by channels.
template <int Window, const Matrix<Window>& Weights>
class Tiles {
 public:
  Tiles(Shape shape, int channels)
      : shape_{shape}, channels_{channels}, values_(kPoints * stride() / kLanes) {}

  float* at(int point) { return reinterpret_cast<float*>(values_.data()) + point * stride(); }

  void gather(int first, const float* boards) {
    const auto weight = [](int to, std::size_t from) { return Weights[to][from]; };
    const int step = stride();
    for_each_tile(first, [=](const Places& places, int channel, float* tile) {
      Block<Window, Window> block;
#pragma GCC unroll 49
      for (int i = 0; i < Window * Window; ++i) {
        block[i / Window][i % Window] =
            places[i] < 0 ? Lanes{} : load(boards + places[i] + channel);
      }
      const Block<kSpan, kSpan> result = apply<kSpan>(weight, apply<kSpan>(weight, block));
#pragma GCC unroll 49
      for (int i = 0; i < kPoints; ++i) store(tile + i * step, result[i / kSpan][i % kSpan]);
    });
  }

  // The adjoint of gather. Calls write(place in the boards, values).
  template <typename Writer>
  void scatter(int first, const Writer& write) {
    const auto weight = [](int to, std::size_t from) { return Weights[from][to]; };
    const int step = stride();
    for_each_tile(first, [=](const Places& places, int channel, const float* tile) {
      Block<kSpan, kSpan> block;
#pragma GCC unroll 49
      for (int i = 0; i < kPoints; ++i) block[i / kSpan][i % kSpan] = load(tile + i * step);
      const Block<Window, Window> result = apply<Window>(weight, apply<Window>(weight, block));
#pragma GCC unroll 49
      for (int i = 0; i < Window * Window; ++i) {
        if (places[i] >= 0) write(places[i] + channel, result[i / Window][i % Window]);
      }
    });
  }

 private:
  // Where a tile's points lie in the boards, or -1 beyond the edge.
  using Places = std::array<int, Window * Window>;

  // Padded, or the matrices would all compete for the same cache sets.
  int stride() const { return kBatch * channels_ + 16; }

  template <typename Visitor>
  void for_each_tile(int first, const Visitor& visit) {
    constexpr int kMargin = (Window - kStep) / 2;
    const int high = tiles_along(shape_.rows);
    const int wide = tiles_along(shape_.columns);
    for (int tile = first; tile < first + kBatch; ++tile) {
      const int sample = tile / wide / high;
      const int top = tile / wide % high * kStep - kMargin;
      const int left = tile % wide * kStep - kMargin;
      Places places;
#pragma GCC unroll 49
      for (int i = 0; i < Window * Window; ++i) {
        const int row = top + i / Window;
        const int column = left + i % Window;
        const bool exists = sample < shape_.samples && row >= 0 && row < shape_.rows &&
                            column >= 0 && column < shape_.columns;
        places[i] =
            exists ? ((sample * shape_.rows + row) * shape_.columns + column) * channels_ : -1;
      }
      for (int channel = 0; channel < channels_; channel += kLanes) {
        visit(places, channel, at(0) + (tile - first) * channels_ + channel);
      }
    }
  }

  Shape shape_;
  int channels_;
  std::vector<Lanes> values_;
};

using InputTiles = Tiles<kSpan, kInput>;
using OutputTiles = Tiles<kStep, kOutput>;

// The left factor of a product, which may be stored either way round.
struct Factor {
  const float* values;
  int rows;
  int columns;
  int row_stride;
  int column_stride;
};

// In blocks of four rows by `Width` vectors, whose sums stay in registers.
template <bool Accumulates, int Width>
void multiply_in_blocks(Factor left, const float* right, int columns, float* product) {
  constexpr int kHeight = 4;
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

}  // namespace

extern "C" void convolve(const Shape& shape, const float* boards, const float* kernel,
                         float* result) {
  const int inputs = shape.inputs;
  const int outputs = shape.outputs;
  InputTiles from{shape, inputs};
  OutputTiles to{shape, outputs};
  for (int first = 0; first < tile_count(shape); first += kBatch) {
    from.gather(first, boards);
    for (int point = 0; point < kPoints; ++point) {
      multiply<false>({from.at(point), kBatch, inputs, inputs, 1},
                      kernel + point * inputs * outputs, outputs, to.at(point));
    }
    to.scatter(first, [=](int place, Lanes values) { store(result + place, values); });
  }
}

// Adds to the gradients, of which the boards' may be null.
extern "C" void convolve_backward(const Shape& shape, const float* boards,
                                  const float* transposed_kernel, const float* gradient,
                                  float* of_boards, float* of_kernel) {
  const int inputs = shape.inputs;
  const int outputs = shape.outputs;
  InputTiles from{shape, inputs};
  OutputTiles to{shape, outputs};
  for (int first = 0; first < tile_count(shape); first += kBatch) {
    from.gather(first, boards);
    to.gather(first, gradient);
    for (int point = 0; point < kPoints; ++point) {
      const int offset = point * inputs * outputs;
      multiply<true>({from.at(point), inputs, kBatch, 1, inputs}, to.at(point), outputs,
                     of_kernel + offset);
      if (of_boards == nullptr) continue;
      multiply<false>({to.at(point), kBatch, outputs, outputs, 1}, transposed_kernel + offset,
                      inputs, from.at(point));
    }
    if (of_boards == nullptr) continue;
    from.scatter(first, [=](int place, Lanes values) { add(of_boards + place, values); });
  }
}

}  // namespace ponnuki::training
