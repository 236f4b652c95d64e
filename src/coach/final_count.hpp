#pragma once

#include "evaluation/evaluator.hpp"

namespace ponnuki {

struct FinalCount {
  Points dead;
  ByColor<Points> territory;
  ByColor<Score> totals;

  bool operator==(const FinalCount&) const = default;
};

// Of a game that has ended by passes, or whose record gives a margin as its result.
std::optional<FinalCount> final_count(const Game& game, std::string_view result,
                                      Evaluator& evaluator);

}  // namespace ponnuki
