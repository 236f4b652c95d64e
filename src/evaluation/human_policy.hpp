#pragma once

#include <vector>

#include "evaluation/policy.hpp"
#include "network/inference.hpp"

namespace ponnuki {

// What a person of some rank would play. Each thread needs its own.
class HumanPolicy {
 public:
  explicit HumanPolicy(const Network& network, Kernel kernel = available_kernels().front())
      : inference_{network, kernel} {}

  // These moves with their chances, in the same order. The seed picks the board's symmetry.
  std::vector<WeightedMove> operator()(const Game& game, Color color, Rank rank,
                                       const Points& moves, std::uint64_t seed = 0);

  // For each of these ranks, the chance that such a person would play this legal move.
  std::vector<float> chances_of(const Game& game, Move move, std::span<const Rank> ranks);

 private:
  const NetworkInputs& encode(const Game& game, const FastBoard& board);

  InputEncoder encoder_;
  Inference inference_;
};

}  // namespace ponnuki
