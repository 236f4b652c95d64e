#pragma once

#include "network/inputs.hpp"
#include "network/kernel.hpp"
#include "network/rank.hpp"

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

  // For each of these ranks, the logits of the move that such a person would play. The pass is
  // last.
  std::vector<std::vector<float>> human_policies(const NetworkInputs& inputs, int symmetry,
                                                 std::span<const Rank> ranks);

 private:
  // Of one width, as [cell][channel]. A trunk also keeps its values unrounded, by point.
  struct Channels {
    int count;
    AlignedVector<std::uint8_t> activations = {};
    AlignedVector<float> values = {};

    std::uint8_t* at(int cell) { return &activations[cell * count]; }
  };

  void lay_out(BoardSize size, int symmetry);
  void run_trunk(const NetworkInputs& inputs, int symmetry);
  void run_tower(const Tower& tower, std::span<const float> stem_biases,
                 const NetworkInputs& inputs);
  void run_block(const Block& block, const Links& links);
  void convolve(const Convolution& layer, const Channels& from, Channels& to,
                std::span<const float> biases = {});
  void sum_over_links(const Links& links);
  std::vector<float> pool(Channels& channels) const;
  std::vector<float> read_figures(const Tower& tower);
  std::vector<float> read_points(const PointHead& head);

  const Network& network_;
  Kernel kernel_;
  BoardSize size_{0, 0};
  std::vector<int> cells_;  // Of each point, and then a spare one to fill the last group.
  Channels planes_{kPlaneCount};
  Channels trunk_{network_.trunk_channels};
  Channels inner_{network_.inner_channels};
  Channels middle_{network_.inner_channels};
};

}  // namespace ponnuki
