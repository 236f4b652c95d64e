#pragma once

#include "search/analyser.hpp"
#include "solver/allowance.hpp"
#include "solver/races.hpp"

namespace ponnuki {

// Looks for a proof that a search which expects to lose is wrong about a chain large enough to turn
// the game. Gives the move that wins that fight, or the pass if it needs none.
std::optional<Point> misread_fight(const Game& game, const Analysis& analysis, Evaluator& evaluator,
                                   Allowance& allowance);

// If this move gives away a long race that is read as won, and gains less elsewhere, the move that
// wins the race.
std::optional<Point> move_for_race(const Game& game, Move move, std::span<const LongRace> races,
                                   const std::function<Analysis(Point)>& search_move,
                                   Allowance& allowance);

}  // namespace ponnuki
