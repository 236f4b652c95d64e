#pragma once

#include "search/analyser.hpp"
#include "solver/allowance.hpp"

namespace ponnuki {

// Looks for a proof that a search which expects to lose is wrong about a chain large enough to turn
// the game, as in a long race. Gives the move that wins that fight, or the pass if it needs none.
std::optional<Point> misread_fight(const Game& game, const Analysis& analysis, Evaluator& evaluator,
                                   Allowance& allowance);

}  // namespace ponnuki
