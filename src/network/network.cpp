#include "network/network.hpp"

#include <limits>

#include "base/bytes.hpp"
#include "network/inputs.hpp"

// The file is a header and the layers in their order, as training/ponnuki_training/weights_file.py
// writes them.
namespace ponnuki {
namespace {

constexpr std::uint32_t kMark = 0x324e4e50;  // "PNN2".

struct Header {
  std::uint32_t mark;
  std::uint16_t trunk;
  std::uint16_t inner;
  std::uint16_t chain_blocks;
  std::uint16_t group_blocks;
  std::uint16_t human_blocks;
  std::uint64_t signature;
};

// For one tap, whose weights lie as [input][output].
bool sums_fit_16_bits(std::span<const std::int8_t> weights, int outputs, int largest_input) {
  std::vector<int> positive(2 * outputs);
  std::vector<int> negative(2 * outputs);
  for (int input = 0; input * outputs < std::ssize(weights); ++input) {
    const int half = input / 2 % 2 * outputs;
    for (int output = 0; output < outputs; ++output) {
      const std::int8_t weight = weights[input * outputs + output];
      positive[half + output] += std::max<int>(weight, 0);
      negative[half + output] -= std::min<int>(weight, 0);
    }
  }
  return std::max(std::ranges::max(positive), std::ranges::max(negative)) * largest_input <=
         std::numeric_limits<std::int16_t>::max();
}

Convolution read_convolution(ByteReader& reader, int side, int inputs, int outputs,
                             int largest_input = kLargestActivation) {
  Convolution layer{side, inputs, outputs, {}, {}, {}};
  layer.weights.resize(layer.taps() * inputs * outputs);
  for (int tap = 0; tap < layer.taps(); ++tap) {
    const auto plain = reader.take_vector<std::int8_t>(inputs * outputs);
    if (!sums_fit_16_bits(plain, outputs, largest_input)) {
      throw InputError{"the network's weights are too large"};
    }
    for (int i = 0; i < inputs; ++i) {
      for (int output = 0; output < outputs; ++output) {
        layer.weights[layer.place_of(tap, i, output)] = plain[i * outputs + output];
      }
    }
  }
  layer.scales = reader.take_vector<float>(outputs);
  layer.biases = reader.take_vector<float>(outputs);
  return layer;
}

DenseLayer read_dense_layer(ByteReader& reader, int inputs, int outputs) {
  return {reader.take_vector<float>(inputs * outputs), reader.take_vector<float>(outputs)};
}

Block read_block(ByteReader& reader, int trunk, int inner, bool links_groups) {
  const auto square = [&] { return read_convolution(reader, 3, inner, inner); };
  return {.links_groups = links_groups,
          .narrow = read_convolution(reader, 1, trunk, inner),
          .first = square(),
          .second = square(),
          .board = read_dense_layer(reader, Network::kPooledKinds * inner, inner),
          .third = square(),
          .fourth = square(),
          .widen = read_convolution(reader, 1, inner, trunk)};
}

Tower read_tower(ByteReader& reader, const Header& header, int chain_blocks, int group_blocks,
                 int points, int figures) {
  Tower tower;
  tower.stem = read_convolution(reader, 3, kPlaneCount, header.trunk, 1);
  for (int number = 0; number < chain_blocks + group_blocks; ++number) {
    tower.blocks.push_back(read_block(reader, header.trunk, header.inner, number >= chain_blocks));
  }
  tower.points.resize(points);
  for (PointHead& head : tower.points) {
    head.weights = reader.take_vector<std::int16_t>(header.trunk);
  }
  for (PointHead& head : tower.points) head.scale = reader.take<float>();
  for (PointHead& head : tower.points) head.bias = reader.take<float>();
  tower.summary =
      read_dense_layer(reader, Network::kPooledKinds * header.trunk, Network::kSummaryUnits);
  tower.figures = read_dense_layer(reader, Network::kSummaryUnits, figures);
  return tower;
}

}  // namespace

Network::Network(std::string_view weights_file) {
  ByteReader reader{weights_file};
  const auto header = reader.take<Header>();
  const auto is_width = [](int channels) { return channels > 0 && channels % kChannelGroup == 0; };
  if (header.mark != kMark || !is_width(header.trunk) || !is_width(header.inner)) {
    throw InputError{"not a file of network weights"};
  }
  if (header.signature != inputs_signature()) {
    throw InputError{
        "the network was trained for other inputs than this build's; train it again "
        "(docs/training.md) and build again"};
  }
  trunk_channels = header.trunk;
  inner_channels = header.inner;
  tower = read_tower(reader, header, header.chain_blocks, header.group_blocks, 2, 4);
  ranks = read_dense_layer(reader, kRankKnots, header.trunk);
  human = read_tower(reader, header, header.human_blocks, 0, 1, 1);
  if (!reader.is_at_end()) throw InputError{"the network's file is too long"};
}

}  // namespace ponnuki
