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

// Added to `outputs`.
std::vector<float> apply_layer(const DenseLayer& layer, std::span<const float> inputs,
                               std::vector<float> outputs = {}) {
  const std::size_t count = layer.biases.size();
  outputs.resize(count);
  float* __restrict sums = outputs.data();
  for (std::size_t i = 0; i < count; ++i) sums[i] += layer.biases[i];
  const float* weights = layer.weights.data();
  for (const float input : inputs) {
    for (std::size_t i = 0; i < count; ++i) sums[i] += input * weights[i];
    weights += count;
  }
  return outputs;
}

// A rank is shared between the two nearest. Below 30 kyu there is nobody to have learned from.
std::array<float, Network::kRankKnots> shares_of_knots(Rank rank) {
  std::array<float, Network::kRankKnots> shares{};
  for (int knot = 0; knot < Network::kRankKnots; ++knot) {
    const int gap = std::abs(std::max(rank.steps(), 0) - knot * Network::kRanksOfKnot);
    shares[knot] = std::max(1 - static_cast<float>(gap) / Network::kRanksOfKnot, 0.0F);
  }
  return shares;
}

}  // namespace

Inference::Inference(const Network& network, Kernel kernel) : network_{network}, kernel_{kernel} {}

NetworkOutputs Inference::run(const NetworkInputs& inputs, int symmetry) {
  run_trunk(inputs, symmetry);
  const std::vector<float> figures = read_figures(network_.tower);
  NetworkOutputs outputs;
  outputs.policy_logits = read_points(network_.tower.points[0]);
  outputs.policy_logits.push_back(figures[0]);
  outputs.ownership = read_points(network_.tower.points[1]);
  for (float& owner : outputs.ownership) owner = 2 * logistic(2 * owner) - 1;

  const float unit = std::sqrt(static_cast<float>(size_.area())) / 4;
  outputs.board_lead =
      Score{std::accumulate(outputs.ownership.begin(), outputs.ownership.end(), figures[1])};
  const auto points = [&](float logarithm) {
    return Score{std::clamp(exponential(logarithm) * unit, 0.01F, 1e3F)};
  };
  outputs.volatility = points(figures[2]);
  outputs.lead_error = points(figures[3]);
  return outputs;
}

std::vector<std::vector<float>> Inference::human_policies(const NetworkInputs& inputs, int symmetry,
                                                          std::span<const Rank> ranks) {
  run_trunk(inputs, symmetry);
  const AlignedVector<float> body = trunk_.values;
  const Tower& human = network_.human;
  std::vector<std::vector<float>> policies;
  for (const Rank rank : ranks) {
    trunk_.values = body;
    run_tower(human, apply_layer(network_.ranks, shares_of_knots(rank), human.stem.biases), inputs);
    policies.emplace_back(read_points(human.points[0])).push_back(read_figures(human)[0]);
  }
  return policies;
}

// A symmetry only moves the points to other cells. Rows share one border cell.
void Inference::lay_out(BoardSize size, int symmetry) {
  const int row = size.columns + 1;
  const int spare_cell = (size.rows + 3) * row + 1;
  if (size != size_) {
    cells_.assign((size.area() + kPointGroup - 1) / kPointGroup * kPointGroup, spare_cell);
    for (Channels* channels : {&planes_, &trunk_, &inner_, &middle_}) {
      channels->activations.assign((spare_cell + 2 * row) * channels->count, 0);
    }
    for (Channels* trunk : {&trunk_, &inner_}) trunk->values.resize(cells_.size() * trunk->count);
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

void Inference::run_trunk(const NetworkInputs& inputs, int symmetry) {
  lay_out(inputs.size, symmetry);
  for (int point = 0; point < size_.area(); ++point) {
    const auto bits = static_cast<std::uint64_t>(inputs.planes[point]);
    for (int plane = 0; plane < kPlaneCount; plane += 8) {
      std::memcpy(planes_.at(cells_[point]) + plane, &kSpreadBits[bits >> plane & 255], 8);
    }
  }
  std::ranges::fill(trunk_.values, 0.0F);
  run_tower(network_.tower, {}, inputs);
}

void Inference::run_tower(const Tower& tower, std::span<const float> stem_biases,
                          const NetworkInputs& inputs) {
  convolve(tower.stem, planes_, trunk_, stem_biases);
  for (const Block& block : tower.blocks) {
    run_block(block, block.links_groups ? inputs.groups : inputs.chains);
  }
}

void Inference::run_block(const Block& block, const Links& links) {
  std::ranges::fill(inner_.values, 0.0F);
  convolve(block.narrow, trunk_, inner_);
  convolve(block.first, inner_, middle_);
  sum_over_links(links);
  convolve(block.second, middle_, inner_);
  convolve(block.third, inner_, middle_,
           apply_layer(block.board, pool(inner_), block.third.biases));
  convolve(block.fourth, middle_, inner_);
  convolve(block.widen, inner_, trunk_);
}

// A trunk is added to. Without `biases`, the layer's own serve.
void Inference::convolve(const Convolution& layer, const Channels& from, Channels& to,
                         std::span<const float> biases) {
  kernel_.convolve({layer, biases.empty() ? layer.biases.data() : biases.data(), cells_,
                    size_.columns + 1, from.activations.data(),
                    to.values.empty() ? nullptr : to.values.data(), to.activations.data()});
}

// In the first group of channels each stone gets the sum over those linked to it, however far away.
void Inference::sum_over_links(const Links& links) {
  const auto channels_of = [&](int point) { return middle_.at(cells_[point]); };
  for (int point = 0; point < size_.area(); ++point) {
    if (links[point] == point) continue;
    const Group own = group_at(channels_of(point));
    Group sums = group_at(channels_of(links[point]));
    for (int i = 0; i < kChannelGroup; ++i) {
      sums[i] = std::min<std::uint8_t>(sums[i] + own[i], kLargestActivation);
    }
    std::memcpy(channels_of(links[point]), sums.data(), sizeof sums);
  }
  for (int point = 0; point < size_.area(); ++point) {
    std::memmove(channels_of(point), channels_of(links[point]), sizeof(Group));
  }
}

std::vector<float> Inference::pool(Channels& channels) const {
  const auto area = static_cast<float>(size_.area());
  const float largeness = std::clamp((std::sqrt(area) - 13) / 6, -1.0F, 1.0F);
  std::vector<float> pooled(Network::kPooledKinds * channels.count);
  for (int first = 0; first < channels.count; first += kChannelGroup) {
    std::array<int, kChannelGroup> sums{};
    Group largest{};
    for (const int cell : std::span{cells_}.first(size_.area())) {
      const Group values = group_at(channels.at(cell) + first);
      for (int i = 0; i < kChannelGroup; ++i) sums[i] += values[i];
      for (int i = 0; i < kChannelGroup; ++i) largest[i] = std::max(largest[i], values[i]);
    }
    for (int i = 0; i < kChannelGroup; ++i) {
      const float mean = static_cast<float>(sums[i]) / area;
      pooled[first + i] = mean;
      pooled[channels.count + first + i] = mean * largeness;
      pooled[2 * channels.count + first + i] = static_cast<float>(largest[i]) / 4;
    }
  }
  return pooled;
}

std::vector<float> Inference::read_figures(const Tower& tower) {
  std::vector<float> summary = apply_layer(tower.summary, pool(trunk_));
  for (float& unit : summary) unit = std::max(unit, 0.0F);
  return apply_layer(tower.figures, summary);
}

std::vector<float> Inference::read_points(const PointHead& head) {
  std::vector<float> values;
  values.reserve(size_.area() + 1);
  for (const int cell : std::span{cells_}.first(size_.area())) {
    const std::uint8_t* inputs = trunk_.at(cell);
    int sum = 0;
    for (int i = 0; i < trunk_.count; ++i) {
      sum += head.weights[i] * static_cast<std::int16_t>(inputs[i]);
    }
    values.push_back(static_cast<float>(sum) * head.scale + head.bias);
  }
  return values;
}

}  // namespace ponnuki
