#pragma once

#include <memory>
#include <vector>

#include "patterns/pattern_model.hpp"
#include "search/search.hpp"
#include "search/tree.hpp"

namespace ponnuki {

// Monte Carlo tree search with RAVE and priors. All threads share one tree, which is kept from one
// run to the next as far as the game has followed it.
class TreeSearch : public Search {
 public:
  TreeSearch(const PatternModel& model, std::size_t bytes) : model_{model}, tree_{bytes} {}

  Analysis run(const Game& game, const SearchTask& task) override;
  void forget() override { origin_.reset(); }

  std::size_t bytes() const { return tree_.bytes(); }

 private:
  // All that the tree's figures depend on, apart from the moves of the game.
  struct Conditions {
    BoardSize size;
    Rules rules;
    Score komi;
    int handicap;

    explicit Conditions(const Game& game)
        : size{game.size()}, rules{game.rules()}, komi{game.komi()}, handicap{game.handicap()} {}
    bool operator==(const Conditions&) const = default;
  };

  // Where the tree's root stands.
  struct Origin {
    Conditions conditions;
    std::size_t step_count;
    std::uint64_t fingerprint;
    Color to_move;
  };

  const Node* find_node(const Game& game, Color to_move);
  std::vector<Candidate> candidates();
  Points variation(const Node& first) const;
  bool is_decided(const Budget& budget, Seconds elapsed, int new_visits);

  const PatternModel& model_;
  Tree tree_;
  std::optional<Origin> origin_;
  std::vector<std::unique_ptr<Prior>> priors_;  // One for each thread.
};

}  // namespace ponnuki
