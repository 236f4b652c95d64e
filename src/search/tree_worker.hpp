#pragma once

#include "search/search_params.hpp"
#include "search/tree.hpp"
#include "search/visit_summary.hpp"

namespace ponnuki {

// One thread's part in a tree search: down the tree, to an evaluation and back up.
class TreeWorker {
 public:
  // The evaluator's root must be the tree's.
  TreeWorker(Tree& tree, const Game& game, const SearchTask& task, const SearchParams& params,
             Evaluator& evaluator)
      : tree_{tree}, game_{game}, task_{task}, params_{params}, evaluator_{evaluator} {}

  void visit();

  const VisitSummary& summary() const { return summary_; }

  // How much rewards vary, which sets the scale for exploring.
  float spread() const;

 private:
  static constexpr int kMaxDepth = 200;

  void descend();
  Node* unheard_favourite() const;
  Node* select(const Node& parent, std::span<Node> children) const;
  bool enter(Node& child);
  void expand(Node& leaf);
  float weight_of(const Evaluation& evaluation) const;
  void back_up(const Evaluation& evaluation);
  void update_spread(float reward);

  Tree& tree_;
  const Game& game_;
  const SearchTask& task_;
  const SearchParams params_;
  Evaluator& evaluator_;
  VisitSummary summary_;

  float mean_reward_ = 0.5F;
  float reward_variance_ = params_.first_variance;

  StaticVector<Node*, kMaxDepth + 2> path_;
  StaticVector<Turn, kMaxDepth + 2> line_;
};

}  // namespace ponnuki
