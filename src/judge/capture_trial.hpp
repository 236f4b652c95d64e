#pragma once

#include "evaluation/evidence.hpp"

namespace ponnuki {

// A stone is dead only if it can be taken off the board. This gives those stones back to their
// owner that stay on it against random moves, though the owner only passes.
void reprieve_uncapturable(const Board& board, Evidence& evidence);

}  // namespace ponnuki
