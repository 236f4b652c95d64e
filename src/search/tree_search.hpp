#pragma once

#include <vector>

#include "search/analyser.hpp"
#include "search/search_params.hpp"
#include "search/tree.hpp"

namespace ponnuki {

// PUCT. All threads share one tree, which is kept from one analysis to the next as far as the game
// has followed it.
class TreeSearch final : public Analyser {
 public:
  // A search moves the evaluator's root, and gives each further thread a sibling of it.
  explicit TreeSearch(Evaluator& evaluator, const SearchParams& params = {},
                      std::size_t bytes = kBytesOfShortSearch)
      : evaluator_{evaluator}, params_{params}, tree_{bytes} {}

  Analysis analyse(const Game& game, SearchTask task) override;
  void forget() override { origin_.reset(); }

  std::size_t bytes() const { return tree_.bytes(); }

 private:
  static constexpr std::size_t kBytesOfShortSearch = 8 << 20;

  // All that the tree's figures depend on, apart from the moves of the game.
  struct Conditions {
    BoardSize size;
    Rules rules;
    Score komi;
    int handicap;

    bool operator==(const Conditions&) const = default;
  };

  // Where the tree's root stands.
  struct Origin {
    Conditions conditions;
    std::size_t step_count;
    std::uint64_t fingerprint;
    Color to_move;
    std::optional<View> view;
  };

  const Node* find_node(const Game& game, Color to_move, const Conditions& conditions);
  std::vector<Candidate> candidates(const PointMap<float>& priors, float error_of_visit);
  Points variation(const Node& first) const;
  bool is_decided(const Budget& budget, Seconds elapsed, int new_visits);

  Evaluator& evaluator_;
  SearchParams params_;
  Tree tree_;
  std::optional<Origin> origin_;
};

}  // namespace ponnuki
