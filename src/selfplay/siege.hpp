#pragma once

#include "base/random.hpp"
#include "rules/board.hpp"

namespace ponnuki::selfplay {

// Draws a fight over the stones that were there: a small eye space, ringed by one colour and that
// by the other. With more rings than two, a group that rings another is itself besieged.
Board with_siege(Board board, int rings, Random& random);

}  // namespace ponnuki::selfplay
