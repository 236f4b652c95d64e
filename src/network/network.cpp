#include "network/network.hpp"

#include <limits>

#include "base/bytes.hpp"
#include "network/inputs.hpp"

// The file is a header and the layers in their order, as training/ponnuki_training/weights_file.py
// writes them.
namespace ponnuki {
namespace {

constexpr std::uint32_t kMark = 0x314e4e50;  // "PNN1".

struct Header {
  std::uint32_t mark;
  std::uint16_t channels;
  std::uint16_t blocks;
  std::uint64_t signature;
};

bool sums_fit_16_bits(const Convolution& layer, std::span<const std::int8_t> weights) {
  constexpr int kLargestSum = std::numeric_limits<std::int16_t>::max() / kLargestActivation;
  for (int tap = 0; tap < Convolution::kTaps; ++tap) {
    for (int output = 0; output < layer.outputs; ++output) {
      std::array<std::array<int, 2>, 2> by_half_and_sign{};
      for (int input = 0; input < layer.inputs; ++input) {
        const std::int8_t weight = weights[(tap * layer.inputs + input) * layer.outputs + output];
        int& sum = by_half_and_sign[input / 2 % 2][weight < 0 ? 1 : 0];
        sum += std::abs(weight);
        if (sum > kLargestSum) return false;
      }
    }
  }
  return true;
}

Convolution read_convolution(ByteReader& reader, int inputs, int outputs) {
  const auto plain = reader.take_vector<std::int8_t>(Convolution::kTaps * inputs * outputs);
  Convolution layer{inputs, outputs, AlignedVector<std::int8_t>(plain.size()),
                    reader.take_vector<float>(outputs), reader.take_vector<float>(outputs)};
  if (!sums_fit_16_bits(layer, plain)) throw InputError{"the network's weights are too large"};
  for (int row = 0; row < Convolution::kTaps * inputs; ++row) {
    for (int output = 0; output < outputs; ++output) {
      layer.weights[(row / 4 * outputs + output) * 4 + row % 4] = plain[row * outputs + output];
    }
  }
  return layer;
}

DenseLayer read_dense_layer(ByteReader& reader, int inputs, int outputs) {
  return {reader.take_vector<float>(inputs * outputs), reader.take_vector<float>(outputs)};
}

}  // namespace

Network::Network(std::string_view weights_file) {
  ByteReader reader{weights_file};
  const auto [mark, width, block_count, signature] = reader.take<Header>();
  if (mark != kMark || width == 0 || width > kMostChannels || width % kChannelGroup != 0) {
    throw InputError{"not a file of network weights"};
  }
  if (signature != inputs_signature()) {
    throw InputError{
        "the network was trained for other inputs than this build's; train it again "
        "(docs/training.md) and build again"};
  }
  stem = read_convolution(reader, kPlaneCount, width);
  for (int number = 0; number < block_count; ++number) {
    blocks.push_back(
        {read_convolution(reader, width, width), read_convolution(reader, width, width), {}});
    if (number % 2 == 1) {
      blocks.back().board = read_dense_layer(reader, kPooledKinds * width, width);
    }
  }
  const std::array heads{&policy, &ownership};
  for (PointHead* head : heads) head->weights = reader.take_vector<std::int16_t>(width);
  for (PointHead* head : heads) head->scale = reader.take<float>();
  for (PointHead* head : heads) head->bias = reader.take<float>();
  summary = read_dense_layer(reader, kPooledKinds * width, kSummaryUnits);
  figures = read_dense_layer(reader, kSummaryUnits, kFigures);
  if (!reader.is_at_end()) throw InputError{"the network's file is too long"};
}

}  // namespace ponnuki
