#pragma once

#include <span>

#include "board/fast_board.hpp"

namespace ponnuki {

// All that a search knows of the model that orders its moves. Each thread has its own.
class Prior {
 public:
  virtual ~Prior() = default;

  // How likely a strong player is to choose each of these empty points, of which there must be at
  // least one. The probabilities sum to 1.
  virtual void predict(const FastBoard& board, std::span<const Point> moves,
                       std::span<float> probabilities) = 0;
};

// Turns logarithms of weights into probabilities, in place.
void softmax(std::span<float> values);

}  // namespace ponnuki
