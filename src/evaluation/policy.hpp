#pragma once

#include <span>

#include "network/inputs.hpp"

namespace ponnuki {

struct WeightedMove {
  Point move;
  float prior;
};

// A move's place among the network's logits.
constexpr int policy_index(BoardSize size, Point move) {
  return move.is_pass() ? size.area() : reading_index(size, move);
}

// Turns the logits that stand in the priors' place into priors.
void softmax(std::span<WeightedMove> moves);

// The size of the largest chain that this move would run on with, in a ladder that is read out as
// dead. 0 for any other move.
int stones_in_dead_ladder(const NetworkInputs& inputs, const FastBoard& board, Point move);

}  // namespace ponnuki
