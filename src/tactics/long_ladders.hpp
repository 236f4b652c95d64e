#pragma once

#include "board/fast_board.hpp"

namespace ponnuki {

// The moves by which the side to move runs or chases two stones or more, in a ladder that is
// decided far away. A move that works in one ladder and fails in another is in both lists.
struct LongLadders {
  Points working;
  Points failing;
};

LongLadders find_long_ladders(const FastBoard& board);

}  // namespace ponnuki
