#pragma once

#include "playout/playout_policy.hpp"
#include "search/search.hpp"

namespace ponnuki {

// The simple Monte Carlo player: playouts from each candidate, more from the promising ones
// (UCB1), and no tree.
class FlatSearch : public Search {
 public:
  explicit FlatSearch(const PlayoutPolicy& policy) : policy_{policy} {}

  Analysis run(const Game& game, const SearchTask& task) override;

 private:
  const PlayoutPolicy& policy_;
};

}  // namespace ponnuki
