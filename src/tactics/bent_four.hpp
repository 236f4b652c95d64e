#pragma once

#include "rules/board.hpp"

namespace ponnuki {

// The stones whose only eye space holds three opposing ones that can make a bent four in the
// corner. It looks like a seki, but the opponent can start a ko there at any time and take it
// first.
Points bent_four_victims(const Board& board);

}  // namespace ponnuki
