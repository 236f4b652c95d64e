#pragma once

#include "rules/point.hpp"

namespace ponnuki {

class Game;

// The most stones that have fixed places on this board: 0, 4 or 9.
int max_fixed_handicap(BoardSize size);

// GTP's placement, for 2 to max_fixed_handicap stones.
Points fixed_handicap(BoardSize size, int stones);

// The fixed placement as far as it goes, then each stone in the widest gap. May return fewer
// than asked, because on a board of more than four points two corners are left as eyes.
Points free_handicap(BoardSize size, int stones);

// The handicap of a game in which it was played as moves, as servers send it: Black's stones in a
// row on an empty board. None if the colours do not then take turns, for so a diagram is sent.
int played_handicap(const Game& game);

Points star_points(BoardSize size);

}  // namespace ponnuki
