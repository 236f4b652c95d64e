#pragma once

#include "evaluation/evaluator.hpp"
#include "judge/judgement.hpp"
#include "search/search_params.hpp"

namespace ponnuki {

// Every point matters to a count, however large the lead.
inline constexpr SearchParams kForPoints{.margin_share = 0.8F};

// Finishes an endgame off as players would before a count of territory. They fill the neutral
// points in turn, and connect inside their own territory where they must. None if time runs out.
std::optional<Closing> close_position(const Game& game, const Judgement& judgement,
                                      Evaluator& evaluator, const OutOfTime& out_of_time);

}  // namespace ponnuki
