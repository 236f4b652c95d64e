#pragma once

#include "evaluation/evaluator.hpp"
#include "rules/game.hpp"

namespace ponnuki {

// The evidence for a count: the first one's thorough survey, with the second one's opinion as far
// as the first is in doubt. The two may be the same evaluator.
Evidence joint_survey(const Game& game, Evaluator& first, Evaluator& second,
                      const OutOfTime& out_of_time);

}  // namespace ponnuki
