#pragma once

#include <string>

#include "evaluation/evaluator.hpp"
#include "search/search_params.hpp"

namespace ponnuki {

// A sentence on what a legal move harms or achieves, if reading establishes either, and else on the
// points that it is worth and where.
std::string purpose_of(const Game& game, Move move, Evaluator& evaluator);

// The rules' word on any move, followed by what reading has to add.
std::string explain_and_remark(const Game& game, Move move, Evaluator& evaluator);

}  // namespace ponnuki
