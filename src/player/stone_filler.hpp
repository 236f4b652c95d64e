#pragma once

#include <optional>

#include "evaluation/evaluator.hpp"
#include "judge/judgement.hpp"

namespace ponnuki {

// Under stone scoring: the next point of its own territory that `color` can fill without harm.
// The eyes of a seki are left to free_points(), which reads them out.
std::optional<Point> next_fill(const Game& game, Color color, const Judgement& judgement,
                               Evaluator& evaluator, const OutOfTime& out_of_time);

}  // namespace ponnuki
