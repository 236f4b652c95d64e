#pragma once

#include <string>

#include "evaluation/ownership.hpp"
#include "rules/board.hpp"

namespace ponnuki {

// "in the upper left corner", "on the right side" or "in the centre".
std::string place_name(BoardSize size, Point point);

// Where `color` loses most in going from one ownership to the other. None if no place stands out.
std::optional<Point> place_of_loss(BoardSize size, Color color, const Ownership& from,
                                   const Ownership& to);

struct Stake {
  Color color;
  Points stones;  // Those of the largest chain first.
};

// The largest group whose stones are `color`'s by one ownership, and the opponent's by the other.
std::optional<Stake> stones_lost(const Board& board, Color color, const Ownership& from,
                                 const Ownership& to);

}  // namespace ponnuki
