#pragma once

#include "rules/board.hpp"
#include "rules/rules.hpp"

namespace ponnuki {

// The points that `color` keeps even if it always passes, by Benson's algorithm: the chains that
// cannot be captured, and the regions between them that are too small for the opponent to live in.
PointMap<bool> unconditional_area(const Board& board, Color color, Suicide suicide);

}  // namespace ponnuki
