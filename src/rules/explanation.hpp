#pragma once

#include <string>

#include "rules/game.hpp"

namespace ponnuki {

// Whether the move may be played and why, in words for a beginner.
std::string explain_move(const Game& game, Move move);

}  // namespace ponnuki
