// Winograd's transforms. F(5x5, 3x3) needs a quarter of a convolution's multiplications, and
// F(1x1, 1x1) changes nothing.

#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "lanes.hpp"

namespace ponnuki::training {

// Toom-Cook interpolation at these and at infinity.
inline constexpr std::array<float, 6> kNodes{0, 1, -1, 2, -2, 0.5F};

template <int Rows, int Columns>
using Matrix = std::array<std::array<float, Columns>, Rows>;

// Each row holds the coefficients of the polynomial whose roots are all the other nodes.
template <int Span>
inline constexpr auto kInputTransform = [] {
  Matrix<Span, Span> rows{};
  for (int row = 0; row < Span; ++row) {
    rows[row][0] = 1;
    for (int node = 0; node < Span - 1; ++node) {
      if (node == row) continue;
      for (int power = Span - 1; power >= 0; --power) {
        rows[row][power] = (power > 0 ? rows[row][power - 1] : 0) - kNodes[node] * rows[row][power];
      }
    }
  }
  return rows;
}();

// Each row holds the powers of its node.
template <int Span, int Step>
inline constexpr auto kOutputTransform = [] {
  Matrix<Span, Step> rows{};
  for (int node = 0; node < Span - 1; ++node) {
    rows[node][0] = 1;
    for (int power = 1; power < Step; ++power) {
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

// A batch of transformed tiles: for each of their points, a matrix of tiles by channels.
template <const auto& Weights, int Step>
class Transformed {
  static constexpr int kSpan = Weights.size();
  static constexpr int kWindow = Weights[0].size();

 public:
  static constexpr int kPoints = kSpan * kSpan;

  // Padded, or the matrices would all compete for the same cache sets.
  Transformed(Shape shape, int most_tiles, int channels)
      : shape_{shape},
        channels_{channels},
        stride_{most_tiles * channels + 16},
        values_(kPoints * stride_ / kLanes) {}

  float* at(int point) { return reinterpret_cast<float*>(values_.data()) + point * stride_; }

  void gather(std::span<const Tile> tiles, const auto* boards) {
    const auto weight = [](int to, std::size_t from) { return Weights[to][from]; };
    const int step = stride_;
    for_each_group(tiles, [=](int, const Places& places, int channel, float* tile) {
      Block<kWindow, kWindow> block;
#pragma GCC unroll 49
      for (int i = 0; i < kWindow * kWindow; ++i) {
        block[i / kWindow][i % kWindow] =
            places[i] < 0 ? Lanes{} : load(boards + places[i] + channel);
      }
      const Block<kSpan, kSpan> result = apply<kSpan>(weight, apply<kSpan>(weight, block));
#pragma GCC unroll 49
      for (int i = 0; i < kPoints; ++i) store(tile + i * step, result[i / kSpan][i % kSpan]);
    });
  }

  // The adjoint of gather. Calls write(sample, channel, place in the boards, values).
  void scatter(std::span<const Tile> tiles, const auto& write) {
    const auto weight = [](int to, std::size_t from) { return Weights[from][to]; };
    const int step = stride_;
    for_each_group(tiles, [=](int sample, const Places& places, int channel, const float* tile) {
      Block<kSpan, kSpan> block;
#pragma GCC unroll 49
      for (int i = 0; i < kPoints; ++i) block[i / kSpan][i % kSpan] = load(tile + i * step);
      const Block<kWindow, kWindow> result = apply<kWindow>(weight, apply<kWindow>(weight, block));
#pragma GCC unroll 49
      for (int i = 0; i < kWindow * kWindow; ++i) {
        if (places[i] < 0) continue;
        write(sample, channel, places[i] + channel, result[i / kWindow][i % kWindow]);
      }
    });
  }

 private:
  // Where a tile's points lie in the boards, or -1 beyond the edge.
  using Places = std::array<int, kWindow * kWindow>;

  void for_each_group(std::span<const Tile> tiles, const auto& visit) {
    constexpr int kMargin = (kWindow - Step) / 2;
    const Shape shape = shape_;  // Copies, which no store can be taken to change.
    const int channels = channels_;
    float* values = at(0);
    for (const auto [sample, top, left] : tiles) {
      Places places;
#pragma GCC unroll 49
      for (int i = 0; i < kWindow * kWindow; ++i) {
        const int row = top + i / kWindow - kMargin;
        const int column = left + i % kWindow - kMargin;
        const bool exists = row >= 0 && row < shape.rows && column >= 0 && column < shape.columns;
        places[i] = exists ? ((sample * shape.rows + row) * shape.columns + column) * channels : -1;
      }
      for (int channel = 0; channel < channels; channel += kLanes, values += kLanes) {
        visit(sample, places, channel, values);
      }
    }
  }

  Shape shape_;
  int channels_;
  int stride_;
  std::vector<Lanes> values_;
};

}  // namespace ponnuki::training
