#pragma once

#include "evaluation/evidence.hpp"

namespace ponnuki {

// For a game that both sides have passed. They would have played on in wide ground between two
// living groups, so doubtful stones without eyes that stand in such ground were given up.
Points abandoned_stones(const Board& board, const Evidence& evidence);

}  // namespace ponnuki
