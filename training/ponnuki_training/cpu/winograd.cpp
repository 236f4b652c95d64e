// The teachers' 3x3 convolutions, by Winograd's F(5x5, 3x3), which needs a quarter of the
// multiplications. Kernels come transformed, as [49][input][output].

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "matrices.hpp"

namespace ponnuki::training {
namespace {

constexpr int kStep = 5;
constexpr int kSpan = 7;
constexpr int kPoints = kSpan * kSpan;

// Tiles are worked on in batches that stay in the cache.
constexpr int kBatch = 16;

// Toom-Cook interpolation at these and at infinity.
constexpr std::array<float, kSpan - 1> kNodes{0, 1, -1, 2, -2, 0.5F};

template <int Columns>
using Matrix = std::array<std::array<float, Columns>, kSpan>;

// Each row holds the coefficients of the polynomial whose roots are all the other nodes.
constexpr auto kInputTransform = [] {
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
constexpr auto kOutputTransform = [] {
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

template <std::size_t Rows, std::size_t Columns>
using Block = std::array<std::array<Lanes, Columns>, Rows>;

// The transpose of `weight` times `block`, so that applying it twice transforms both axes.
// Unrolled, the zeros and ones among the weights cost nothing.
template <int To, std::size_t From, std::size_t Columns, typename Weight>
[[gnu::always_inline]] inline Block<Columns, To> apply(const Weight& weight,
                                                       const Block<From, Columns>& block) {
  Block<Columns, To> result;
#pragma GCC unroll 7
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

// A square of a board's outputs.
struct Tile {
  int sample;
  int top;
  int left;
};

std::vector<Tile> tiles_of(const Shape& shape) {
  std::vector<Tile> tiles;
  for (int sample = 0; sample < shape.samples; ++sample) {
    for (int top = 0; top < shape.rows; top += kStep) {
      for (int left = 0; left < shape.columns; left += kStep) tiles.push_back({sample, top, left});
    }
  }
  return tiles;
}

// A batch of transformed tiles: for each of their points, a matrix of tiles by channels.
class Transformed {
 public:
  // Padded, or the matrices would all compete for the same cache sets.
  Transformed(const Shape& shape, int channels)
      : shape_{shape},
        channels_{channels},
        stride_{kBatch * channels + 16},
        values_(kPoints * stride_ / kLanes) {}

  float* at(int point) { return reinterpret_cast<float*>(values_.data()) + point * stride_; }

  void gather(std::span<const Tile> tiles, const float* boards) {
    const auto weight = [](int to, std::size_t from) { return kInputTransform[to][from]; };
    for_each_group<kSpan>(tiles, [=, step = stride_](const auto& places, int channel, float* tile) {
      Block<kSpan, kSpan> block;
#pragma GCC unroll 49
      for (int i = 0; i < kPoints; ++i) {
        block[i / kSpan][i % kSpan] = places[i] < 0 ? Lanes{} : load(boards + places[i] + channel);
      }
      const Block<kSpan, kSpan> result = apply<kSpan>(weight, apply<kSpan>(weight, block));
#pragma GCC unroll 49
      for (int i = 0; i < kPoints; ++i) store(tile + i * step, result[i / kSpan][i % kSpan]);
    });
  }

  void scatter(std::span<const Tile> tiles, float* boards) {
    const auto weight = [](int to, std::size_t from) { return kOutputTransform[from][to]; };
    for_each_group<kStep>(tiles, [=, step = stride_](const auto& places, int channel, float* tile) {
      Block<kSpan, kSpan> block;
#pragma GCC unroll 49
      for (int i = 0; i < kPoints; ++i) block[i / kSpan][i % kSpan] = load(tile + i * step);
      const Block<kStep, kStep> result = apply<kStep>(weight, apply<kStep>(weight, block));
#pragma GCC unroll 49
      for (int i = 0; i < kStep * kStep; ++i) {
        if (places[i] >= 0) store(boards + places[i] + channel, result[i / kStep][i % kStep]);
      }
    });
  }

 private:
  // Calls visit(places, channel, tile), with the places of a window's points in the boards, or -1
  // beyond the edge.
  template <int Window>
  void for_each_group(std::span<const Tile> tiles, const auto& visit) {
    constexpr int kMargin = (Window - kStep) / 2;
    const Shape shape = shape_;  // Copies, which no store can be taken to change.
    const int channels = channels_;
    float* values = at(0);
    for (const auto [sample, top, left] : tiles) {
      std::array<int, Window * Window> places;
#pragma GCC unroll 49
      for (int i = 0; i < Window * Window; ++i) {
        const int row = top + i / Window - kMargin;
        const int column = left + i % Window - kMargin;
        const bool exists = row >= 0 && row < shape.rows && column >= 0 && column < shape.columns;
        places[i] = exists ? ((sample * shape.rows + row) * shape.columns + column) * channels : -1;
      }
      for (int channel = 0; channel < channels; channel += kLanes, values += kLanes) {
        visit(places, channel, values);
      }
    }
  }

  Shape shape_;
  int channels_;
  int stride_;
  std::vector<Lanes> values_;
};

}  // namespace

extern "C" void convolve(const Shape& shape, const float* boards, const float* kernel,
                         float* result) {
  const int inputs = shape.inputs;
  const int outputs = shape.outputs;
  Transformed from{shape, inputs};
  Transformed to{shape, outputs};
  const std::vector<Tile> all = tiles_of(shape);
  for (std::size_t first = 0; first < all.size(); first += kBatch) {
    const auto tiles =
        std::span{all}.subspan(first, std::min<std::size_t>(kBatch, all.size() - first));
    from.gather(tiles, boards);
    for (int point = 0; point < kPoints; ++point) {
      multiply(Factor<float>{from.at(point), kBatch, inputs, inputs},
               kernel + point * inputs * outputs, outputs,
               [=, product = to.at(point)](int row, int column, Lanes sums) {
                 store(product + row * outputs + column, sums);
               });
    }
    to.scatter(tiles, result);
  }
}

}  // namespace ponnuki::training
