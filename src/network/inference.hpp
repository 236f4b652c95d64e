#pragma once

#include "network/inputs.hpp"
#include "network/kernel.hpp"

namespace ponnuki {

// What the network says of one position, from the view of the side to move. Points are in reading
// order.
struct NetworkOutputs {
  std::vector<float> policy_logits;  // The pass comes last.
  std::vector<float> ownership;
  Score board_lead;  // Without the head start.
  Score volatility;  // The lead that makes the odds of winning e to 1.
  Score lead_error;  // By how much the network expects to be wrong.

  bool operator==(const NetworkOutputs&) const = default;
};

// Runs a network. Each thread needs its own.
class Inference {
 public:
  explicit Inference(const Network& network, Kernel kernel = available_kernels().front());

  // The network looks at the board under one of its eight symmetries, of which a rectangle has
  // four.
  NetworkOutputs run(const NetworkInputs& inputs, int symmetry);

 private:
  using Activations = std::vector<std::uint8_t>;

  void lay_out(BoardSize size, int symmetry);
  void convolve(const Convolution& layer, const float* biases, const Activations& from,
                Activations& to, bool adds_to_trunk);
  void run_block(const ResidualBlock& block, const NetworkInputs& inputs);
  void sum_over_chains(const NetworkInputs& inputs);
  std::span<const float> pool();
  void read_out(const PointHead& head, std::vector<float>& values) const;

  const Network& network_;
  Kernel kernel_;
  BoardSize size_{0, 0};
  std::vector<int> cells_;  // Of each point, and then a spare one to fill the last group.
  Activations planes_;
  Activations activations_;  // Of the trunk.
  Activations middle_;
  AlignedVector<float> trunk_;
  std::array<float, Network::kPooledKinds * kMostChannels> pooled_{};
};

}  // namespace ponnuki
