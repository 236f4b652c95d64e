#pragma once

#include "search/analyser.hpp"

namespace ponnuki {

// The simple Monte Carlo player: evaluations after each candidate, more after the promising ones
// (UCB1), and no tree.
class FlatSearch final : public Analyser {
 public:
  explicit FlatSearch(Evaluator& evaluator) : evaluator_{evaluator} {}

  Analysis analyse(const Game& game, SearchTask task) override;

 private:
  Evaluator& evaluator_;
};

}  // namespace ponnuki
