#pragma once

#include "rules/point.hpp"

namespace ponnuki {

// The most stones that have fixed places on this board: 0, 4 or 9.
int max_fixed_handicap(BoardSize size);

// GTP's placement, for 2 to max_fixed_handicap stones.
Points fixed_handicap(BoardSize size, int stones);

// The fixed placement as far as it goes, then each stone in the widest gap. May return fewer
// than asked, because on a board of more than four points two corners are left as eyes.
Points free_handicap(BoardSize size, int stones);

Points star_points(BoardSize size);

}  // namespace ponnuki
