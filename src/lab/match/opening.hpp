#pragma once

#include "lab/match/conditions.hpp"
#include "patterns/pattern_model.hpp"

namespace ponnuki::lab {

// The moves that both games of a pair start with, drawn from the patterns' priors.
std::vector<Move> draw_opening(const MatchConditions& conditions, int game_number,
                               const PatternModel& model);

}  // namespace ponnuki::lab
