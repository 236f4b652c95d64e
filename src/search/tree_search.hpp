#pragma once

#include <vector>

#include "search/search.hpp"
#include "search/tree.hpp"

namespace ponnuki {

// Monte Carlo tree search with priors, and RAVE where there are playouts. All threads share one
// tree, which is kept from one run to the next as far as the game has followed it.
class TreeSearch : public Search {
 public:
  explicit TreeSearch(std::size_t bytes) : tree_{bytes} {}

  Analysis run(const Game& game, const SearchTask& task, Evaluator& evaluator) override;
  void forget() override { origin_.reset(); }

  std::size_t bytes() const { return tree_.bytes(); }

 private:
  // All that the tree's figures depend on, apart from the moves of the game.
  struct Conditions {
    BoardSize size;
    Rules rules;
    Score komi;
    int handicap;
    SearchParams params;
    const Evaluator* evaluator;

    bool operator==(const Conditions&) const = default;
  };

  // Where the tree's root stands.
  struct Origin {
    Conditions conditions;
    std::size_t step_count;
    std::uint64_t fingerprint;
    Color to_move;
  };

  const Node* find_node(const Game& game, Color to_move, const Conditions& conditions);
  std::vector<Candidate> candidates(const PointMap<float>& priors, float error_of_visit);
  Points variation(const Node& first) const;
  bool is_decided(const Budget& budget, Seconds elapsed, int new_visits);

  Tree tree_;
  std::optional<Origin> origin_;
};

}  // namespace ponnuki
