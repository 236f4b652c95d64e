#pragma once

#include <cstdint>

#include "board/fast_board.hpp"

namespace ponnuki {

// 1 for each of Black's points, -1 for White's and 0 for nobody's.
using Owners = PointMap<std::int8_t>;

// If the game ended here and the `dead` stones came off: the stones, and unless only they score,
// the regions that one colour surrounds.
Owners owners_as_it_stands(const FastBoard& board, Scoring scoring,
                           const PointMap<bool>& dead = {});

// Black's points less White's.
int balance(const Owners& owners);

}  // namespace ponnuki
