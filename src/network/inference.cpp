#include "network/inference.hpp"

#include <cmath>
#include <numeric>

#include "board/symmetry.hpp"
#include "network/exponential.hpp"

// training/ponnuki_training/model.py computes the same in floating point. Sums of floats are made
// in a fixed order here, so the results are the same on every processor.
namespace ponnuki {
namespace {

using Group = std::array<std::uint8_t, kChannelGroup>;
using Vector = std::array<float, kMostChannels>;

Group group_at(const std::uint8_t* first) {
  Group group;
  std::memcpy(group.data(), first, sizeof group);
  return group;
}

// Each of the eight bits as a byte.
constexpr auto kSpreadBits = [] {
  std::array<std::uint64_t, 256> spread{};
  for (std::uint64_t bits = 0; bits < spread.size(); ++bits) {
    for (int bit = 0; bit < 8; ++bit) spread[bits] |= (bits >> bit & 1) << (8 * bit);
  }
  return spread;
}();

Vector apply_layer(const DenseLayer& layer, std::span<const float> inputs) {
  Vector outputs{};
  std::ranges::copy(layer.biases, outputs.begin());
  const float* weights = layer.weights.data();
  for (const float input : inputs) {
    for (std::size_t i = 0; i < layer.biases.size(); ++i) outputs[i] += input * weights[i];
    weights += layer.biases.size();
  }
  return outputs;
}

}  // namespace

Inference::Inference(const Network& network, Kernel kernel) : network_{network}, kernel_{kernel} {}

NetworkOutputs Inference::run(const NetworkInputs& inputs, int symmetry) {
  lay_out(inputs.size, symmetry);
  for (int point = 0; point < size_.area(); ++point) {
    const auto bits = static_cast<std::uint32_t>(inputs.planes[point]);
    for (int plane = 0; plane < kPlaneCount; plane += 8) {
      std::memcpy(&planes_[cells_[point] * kPlaneCount + plane], &kSpreadBits[bits >> plane & 255],
                  8);
    }
  }
  std::fill(trunk_.begin(), trunk_.end(), 0.0F);
  convolve(network_.stem, network_.stem.biases.data(), planes_, activations_, true);
  for (const ResidualBlock& block : network_.blocks) run_block(block, inputs);

  Vector summary = apply_layer(network_.summary, pool());
  for (float& unit : summary) unit = std::max(unit, 0.0F);
  const Vector figures =
      apply_layer(network_.figures, std::span{summary}.first(Network::kSummaryUnits));

  NetworkOutputs outputs;
  read_out(network_.policy, outputs.policy_logits);
  outputs.policy_logits.push_back(figures[0]);
  read_out(network_.ownership, outputs.ownership);
  for (float& owner : outputs.ownership) owner = 2 * logistic(2 * owner) - 1;
  outputs.board_lead =
      Score{std::accumulate(outputs.ownership.begin(), outputs.ownership.end(), figures[1])};
  const auto points = [&](float logarithm) {
    return Score{std::clamp(exponential(logarithm) * std::sqrt(size_.area()) / 4, 0.01, 1e3)};
  };
  outputs.volatility = points(figures[2]);
  outputs.lead_error = points(figures[3]);
  return outputs;
}

// A symmetry only moves the points to other cells. Rows share one border cell.
void Inference::lay_out(BoardSize size, int symmetry) {
  const int row = size.columns + 1;
  const int spare_cell = (size.rows + 3) * row + 1;
  if (size != size_) {
    const int cell_count = spare_cell + 2 * row;
    cells_.assign((size.area() + kPointGroup - 1) / kPointGroup * kPointGroup, spare_cell);
    planes_.assign(cell_count * kPlaneCount, 0);
    activations_.assign(cell_count * network_.channels(), 0);
    middle_ = activations_;
    trunk_.resize(cells_.size() * network_.channels());
    size_ = size;
  }
  if (!size.is_square()) symmetry %= kSymmetries / 2;
  auto cell = cells_.begin();
  // In half points from the centre.
  for (int down = 1 - size.rows; down < size.rows; down += 2) {
    for (int across = 1 - size.columns; across < size.columns; across += 2) {
      const auto [x, y] = transformed({across, down}, symmetry);
      *cell++ = (y + size.rows + 1) / 2 * row + (x + size.columns + 1) / 2;
    }
  }
}

void Inference::convolve(const Convolution& layer, const float* biases, const Activations& from,
                         Activations& to, bool adds_to_trunk) {
  kernel_.convolve({layer, biases, cells_, size_.columns + 1, from.data(),
                    adds_to_trunk ? trunk_.data() : nullptr, to.data()});
}

void Inference::run_block(const ResidualBlock& block, const NetworkInputs& inputs) {
  Vector biases = block.board ? apply_layer(*block.board, pool()) : Vector{};
  for (int i = 0; i < network_.channels(); ++i) biases[i] += block.first.biases[i];
  convolve(block.first, biases.data(), activations_, middle_, false);
  if (!block.board) sum_over_chains(inputs);
  convolve(block.second, block.second.biases.data(), middle_, activations_, true);
}

// In the first group of channels each stone gets the sum over its chain, however far that reaches.
void Inference::sum_over_chains(const NetworkInputs& inputs) {
  const auto channels_of = [&](int point) { return &middle_[cells_[point] * network_.channels()]; };
  for (int point = 0; point < size_.area(); ++point) {
    if (inputs.chains[point] == point) continue;
    const Group own = group_at(channels_of(point));
    Group sums = group_at(channels_of(inputs.chains[point]));
    for (int i = 0; i < kChannelGroup; ++i) {
      sums[i] = std::min<std::uint8_t>(sums[i] + own[i], kLargestActivation);
    }
    std::memcpy(channels_of(inputs.chains[point]), sums.data(), sizeof sums);
  }
  for (int point = 0; point < size_.area(); ++point) {
    std::memmove(channels_of(point), channels_of(inputs.chains[point]), sizeof(Group));
  }
}

std::span<const float> Inference::pool() {
  const int channels = network_.channels();
  std::array<int, kMostChannels> sums{};
  std::array<std::uint8_t, kMostChannels> largest{};
  for (const int cell : std::span{cells_}.first(size_.area())) {
    const std::uint8_t* values = &activations_[cell * channels];
    for (int i = 0; i < channels; ++i) sums[i] += values[i];
    for (int i = 0; i < channels; ++i) largest[i] = values[i] > largest[i] ? values[i] : largest[i];
  }
  const auto area = static_cast<float>(size_.area());
  const float largeness = std::clamp((std::sqrt(area) - 13) / 6, -1.0F, 1.0F);
  for (int i = 0; i < channels; ++i) {
    pooled_[i] = static_cast<float>(sums[i]) / area;
    pooled_[channels + i] = pooled_[i] * largeness;
    pooled_[2 * channels + i] = static_cast<float>(largest[i]) / 4;
  }
  return std::span{pooled_}.first(Network::kPooledKinds * channels);
}

void Inference::read_out(const PointHead& head, std::vector<float>& values) const {
  const int channels = network_.channels();
  values.reserve(size_.area() + 1);
  for (const int cell : std::span{cells_}.first(size_.area())) {
    const std::uint8_t* inputs = &activations_[cell * channels];
    int sum = 0;
    for (int i = 0; i < channels; ++i) {
      sum += head.weights[i] * static_cast<std::int16_t>(inputs[i]);
    }
    values.push_back(static_cast<float>(sum) * head.scale + head.bias);
  }
}

}  // namespace ponnuki
