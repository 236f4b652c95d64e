#pragma once

#include "search/search.hpp"

namespace ponnuki {

// The simple Monte Carlo player: evaluations after each candidate, more after the promising ones
// (UCB1), and no tree.
class FlatSearch : public Search {
 public:
  Analysis run(const Game& game, const SearchTask& task, Evaluator& evaluator) override;
};

}  // namespace ponnuki
