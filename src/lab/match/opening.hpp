#pragma once

#include "lab/match/conditions.hpp"
#include "network/network.hpp"

namespace ponnuki::lab {

// The moves that both games of a pair start with, drawn from what a strong amateur would play.
std::vector<Move> draw_opening(const MatchConditions& conditions, int game_number,
                               const Network& network);

}  // namespace ponnuki::lab
