#pragma once

#include <boost/align/aligned_allocator.hpp>
#include <cstdint>
#include <string_view>
#include <vector>

namespace ponnuki {

// Activations are bytes from 0 to this.
inline constexpr int kLargestActivation = 127;

// Kernels work on so many outputs at a time, and every width is a multiple of it.
inline constexpr int kChannelGroup = 16;

// A vector register that straddles two cache lines takes two loads.
template <typename T>
using AlignedVector = std::vector<T, boost::alignment::aligned_allocator<T, 64>>;

// In 8 bits, over 1x1 or 3x3 points.
struct Convolution {
  int side;
  int inputs;
  int outputs;
  // For one tap and output, the products of the inputs 0, 1, 4, 5... sum to 16 bits whatever the
  // activations, and so do those of 2, 3, 6, 7...
  AlignedVector<std::int8_t> weights;
  std::vector<float> scales;
  std::vector<float> biases;

  int taps() const { return side * side; }

  // Weights lie as [output / 16][tap][input / 4][output % 16][input % 4].
  int place_of(int tap, int input, int output) const {
    const int quad = ((output / kChannelGroup * taps() + tap) * inputs + input) / 4;
    return (quad * kChannelGroup + output % kChannelGroup) * 4 + input % 4;
  }
};

struct DenseLayer {
  std::vector<float> weights;  // As [input][output].
  std::vector<float> biases;
};

// Two residual steps, on a narrower trunk of their own. Halfway through, the first sums over linked
// stones, and the second gets a bias from the whole board.
struct Block {
  bool links_groups;  // Or else chains.
  Convolution narrow;
  Convolution first;
  Convolution second;
  DenseLayer board;
  Convolution third;
  Convolution fourth;
  Convolution widen;
};

// One number for each point.
struct PointHead {
  std::vector<std::int16_t> weights;
  float scale = 0;
  float bias = 0;
};

// Its first point head and first figure are the policy and the pass.
struct Tower {
  Convolution stem;
  std::vector<Block> blocks;
  std::vector<PointHead> points;
  DenseLayer summary;
  DenseLayer figures;
};

// The weights that training/ exports. They never change, so threads and engines can share them.
struct Network {
  // A pooling gives each channel's mean, its mean weighted by the board's size, and its maximum.
  static constexpr int kPooledKinds = 3;
  static constexpr int kSummaryUnits = 64;

  // A rank is shared between the two nearest knots, which count from 30 kyu.
  static constexpr int kRankKnots = 9;
  static constexpr int kRanksOfKnot = 5;

  // Throws an InputError if the bytes are damaged or were made for other inputs than this build's.
  explicit Network(std::string_view weights_file);

  int trunk_channels;
  int inner_channels;
  Tower tower;       // Also gives ownership, and the lead's correction, volatility and error.
  DenseLayer ranks;  // A bias for the stem of...
  Tower human;       // ...a short tower on top of the other, for a person's move.
};

// The weights file that the build put into the executable.
std::string_view embedded_network();

}  // namespace ponnuki
