#pragma once

#include <array>
#include <string>

#include "evaluation/ownership.hpp"
#include "rules/board.hpp"

namespace ponnuki {

// "in the upper left corner", "on the right side" or "in the centre".
std::string place_name(BoardSize size, Point point);

// What two lines of play are expected to give. Far from their first moves, they differ mostly by
// where each search happened to go on.
struct Outcomes {
  const Ownership& better;
  const Ownership& worse;
  std::array<Point, 2> first_moves;
};

// Where `color` loses most by the worse line. None if no place stands out.
std::optional<Point> place_of_loss(BoardSize size, Color color, const Outcomes& outcomes);

struct Stake {
  Color color;
  Points stones;  // Those of the chain that names them come first.
};

// The largest group whose stones are `color`'s by the better line, and the opponent's by the worse.
std::optional<Stake> stones_lost(const Board& board, Color color, const Outcomes& outcomes);

}  // namespace ponnuki
