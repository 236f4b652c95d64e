#pragma once

#include <memory>

#include "patterns/pattern_model.hpp"
#include "playout/playout_scorer.hpp"
#include "search/playout_summary.hpp"
#include "search/tree.hpp"

namespace ponnuki {

// One thread's part in a tree search: down the tree, through a playout and back up.
class TreeWorker {
 public:
  TreeWorker(Tree& tree, const Game& game, const SearchTask& task, const PatternModel& model,
             Prior& prior, int number);

  // The task's moves with their priors, the likeliest first.
  std::vector<WeightedMove> root_moves();

  void simulate();

  const PlayoutSummary& summary() const { return summary_; }

 private:
  static constexpr int kMaxDepth = 200;

  void descend();
  Node* select(const Node& parent, std::span<Node> children) const;
  bool enter(Node& child);
  void expand(Node& leaf);
  void weigh(std::span<const Point> plays, bool with_pass);
  void back_up(Score black_lead);
  void update_spread(float reward);
  void update_rave(const Node& parent, int depth, float reward);

  Tree& tree_;
  const Game& game_;
  const SearchTask& task_;
  Prior& prior_;
  PlayoutScorer scorer_;
  Playout playout_;
  Random random_;
  PlayoutSummary summary_;

  // How much rewards vary, which sets the scale for exploring.
  float mean_reward_ = 0.5F;
  float reward_variance_ = 0.15F;

  StaticVector<Node*, kMaxDepth + 2> path_;
  StaticVector<Turn, kMaxDepth + 2> line_;
  PointMap<std::int16_t> first_played_{};
  StaticVector<WeightedMove, kMaxArea + 2> weighted_;
};

}  // namespace ponnuki
