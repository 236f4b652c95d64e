#include "evaluation/policy.hpp"

#include <cmath>

#include "network/exponential.hpp"

namespace ponnuki {

void softmax(std::span<WeightedMove> moves) {
  float largest = -HUGE_VALF;
  for (const WeightedMove& move : moves) largest = std::max(largest, move.prior);
  float total = 0;
  for (WeightedMove& move : moves) total += move.prior = exponential(move.prior - largest);
  for (WeightedMove& move : moves) move.prior /= total;
}

int stones_in_dead_ladder(const NetworkInputs& inputs, const FastBoard& board, Point move) {
  if (move.is_pass()) return 0;
  const Neighbourhood around = board.neighbourhood(move);
  const Sides in_atari = around.stones(board.to_move()) & around.in_atari();
  if (!in_atari.any() || around.empties().count() != 2) return 0;
  int stones = 0;
  for (const Point head : board.chains_around(move)) {
    if (board.liberty_count(head) == 1 && inputs.has(head, Plane::own_stone) &&
        inputs.has(head, Plane::lost_in_ladder)) {
      stones = std::max(stones, board.chain_size(head));
    }
  }
  return stones;
}

}  // namespace ponnuki
