#pragma once

#include <array>
#include <boost/align/aligned_allocator.hpp>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace ponnuki {

// Activations are bytes from 0 to this.
inline constexpr int kLargestActivation = 127;

// Kernels work on so many outputs at a time, and networks are one to four such groups wide.
inline constexpr int kChannelGroup = 16;
inline constexpr int kMostChannels = 4 * kChannelGroup;

// A vector register that straddles two cache lines takes two loads.
template <typename T>
using AlignedVector = std::vector<T, boost::alignment::aligned_allocator<T, 64>>;

// A 3x3 convolution in 8 bits.
struct Convolution {
  static constexpr int kTaps = 9;

  int inputs;
  int outputs;
  // As [tap][input / 4][output][input % 4]. For one tap and output, the products of the inputs 0,
  // 1, 4, 5... sum to 16 bits whatever the activations, and so do those of 2, 3, 6, 7...
  AlignedVector<std::int8_t> weights;
  std::vector<float> scales;
  std::vector<float> biases;
};

struct DenseLayer {
  std::vector<float> weights;  // As [input][output].
  std::vector<float> biases;
};

// Two convolutions beside the trunk. Between them it looks at the whole board if it has a layer for
// that, and else at whole chains.
struct ResidualBlock {
  Convolution first;
  Convolution second;
  std::optional<DenseLayer> board;
};

// One number for each point.
struct PointHead {
  std::vector<std::int16_t> weights;
  float scale = 0;
  float bias = 0;
};

// The weights that training/ exports. They never change, so threads and engines can share them.
struct Network {
  // A pooling gives each channel's mean, its mean weighted by the board's size, and its maximum.
  static constexpr int kPooledKinds = 3;
  static constexpr int kSummaryUnits = 48;
  static constexpr int kFigures = 4;

  // Throws an InputError if the bytes are damaged or were made for other inputs than this build's.
  explicit Network(std::string_view weights_file);

  int channels() const { return stem.outputs; }

  Convolution stem;
  std::vector<ResidualBlock> blocks;
  PointHead policy;
  PointHead ownership;
  DenseLayer summary;
  DenseLayer figures;  // The pass, a correction to the lead, its volatility and its error.
};

// The weights file that the build put into the executable.
std::string_view embedded_network();

}  // namespace ponnuki
