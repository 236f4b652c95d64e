#include "search/tree_worker.hpp"

#include <cmath>

#include "board/move_effects.hpp"

namespace ponnuki {
namespace {

// The spread follows this many of the last visits.
constexpr float kSpreadMemory = 500;
constexpr float kSpreadPerDeviation = 2.5F;

}  // namespace

void TreeWorker::visit() {
  const auto visits = static_cast<float>(tree_.root().statistics.visits.get());
  evaluator_.hold_view(visits < params_.visits_in_view ? task_.view : std::nullopt);
  descend();
  const Evaluation evaluation = evaluator_.evaluate();
  summary_.add(evaluation, evaluator_);
  back_up(evaluation);
}

float TreeWorker::spread() const {
  return kSpreadPerDeviation * std::sqrt(reward_variance_) + params_.least_spread;
}

void TreeWorker::descend() {
  evaluator_.return_to_root();
  path_.clear();
  line_.clear();
  path_.push_back(&tree_.root());
  int passes = game_.has_just_passed(opponent(task_.color)) ? 1 : 0;
  while (passes < 2 && line_.size() < kMaxDepth) {
    Node& node = *path_.back();
    expand(node);
    if (node.statistics.visits.get() == 0 && !line_.empty()) break;
    Node* child = line_.empty() && summary_.visits() == 1 ? unheard_favourite() : nullptr;
    if (child == nullptr) child = select(node, tree_.children(node));
    if (child == nullptr) break;
    if (!enter(*child)) return descend();
    passes = child->move.is_pass() ? passes + 1 : 0;
  }
}

// However low their priors, one of the favoured moves gets figures.
Node* TreeWorker::unheard_favourite() const {
  Node* first = nullptr;
  for (Node& child : tree_.children(tree_.root())) {
    if (!contains(task_.favoured, child.move)) continue;
    if (child.statistics.visits.get() > 0) return nullptr;
    if (first == nullptr) first = &child;
  }
  return first;
}

Node* TreeWorker::select(const Node& parent, std::span<Node> children) const {
  const int parent_visits = parent.statistics.visits.get();
  const float expected = parent_visits == 0 ? 0.5F : 1 - parent.statistics.reward.get();
  const float spread = this->spread();
  const float first_play = expected - spread * params_.first_play_reduction;
  const float exploration =
      spread * params_.exploration * std::sqrt(static_cast<float>(parent_visits));

  Node* best = nullptr;
  float best_urgency = -1e9F;
  for (Node& child : children) {
    if (child.is_banned.get()) continue;
    const NodeStatistics& known = child.statistics;
    const auto visits = static_cast<float>(known.visits.get());
    // Another thread's visit counts, until it returns, as a result well below the expected one.
    const float pending = child.visitors.load(std::memory_order_relaxed);
    const float tried = visits + pending;
    const float value = (visits * known.reward.get() + params_.parent_weight * first_play +
                         pending * (expected - spread / 2)) /
                        (tried + params_.parent_weight);
    const float urgency = value + exploration * child.prior / (1 + tried);
    if (urgency > best_urgency) {
      best_urgency = urgency;
      best = &child;
    }
  }
  return best;
}

// False if the move turns out to repeat a position. It is then banned, and the path is given up.
bool TreeWorker::enter(Node& child) {
  const Color mover = evaluator_.board().to_move();
  evaluator_.play(child.move);
  const Turn turn{evaluator_.board().hash(), mover, child.move.is_pass()};
  // The root's moves have been checked by the game itself, and any node's by its first visitor.
  const bool is_unchecked = !line_.empty() && child.statistics.visits.get() == 0 && !turn.is_pass;
  if (is_unchecked && game_.history().bans(game_.rules(), mover, turn.after, line_)) {
    child.is_banned.set(true);
    if (task_.threads > 1) {
      for (Node* node : std::span{path_}.subspan(1)) --node->visitors;
    }
    return false;
  }
  if (task_.threads > 1) child.visitors.fetch_add(1, std::memory_order_relaxed);
  path_.push_back(&child);
  line_.push_back(turn);
  return true;
}

void TreeWorker::expand(Node& leaf) {
  std::uint32_t state = leaf.first_child.load(std::memory_order_relaxed);
  if (state != Node::kLeaf || !leaf.first_child.compare_exchange_strong(state, Node::kExpanding)) {
    return;
  }
  const FastBoard& board = evaluator_.board();
  const auto is_permitted = [&](Point point) {
    return task_.restrictions.empty() ||
           permits(task_.restrictions, {board.to_move(), point}, line_.size());
  };
  StaticVector<WeightedMove, kMaxArea + 2> moves;
  for (const Point point : board.empties()) {
    moves.push_back_if(is_worth_searching(board, point, game_.rules()) && is_permitted(point),
                       {point, 0});
  }
  moves.push_back_if(is_permitted(kPass), {kPass, 0});
  evaluator_.policy(moves);
  tree_.expand(leaf, likeliest(moves, static_cast<std::size_t>(params_.most_children)));
}

float TreeWorker::weight_of(const Evaluation& evaluation) const {
  constexpr Score kLeastError{0.3};
  const double doubt = (evaluation.lead_error + kLeastError).points() /
                       (summary_.usual_lead_error() + kLeastError).points();
  return 1 / (1 + params_.trust * static_cast<float>(doubt - 1));
}

void TreeWorker::back_up(const Evaluation& evaluation) {
  const float root_reward = reward(params_, game_.size(), evaluation.win_rate_of(task_.color),
                                   lead_of(task_.color, evaluation.lead));
  const float weight = weight_of(evaluation);
  for (int depth = line_.size(); depth >= 0; --depth) {
    // The node at depth 1 holds a move of the searching side.
    const Color mover = depth % 2 == 1 ? task_.color : opponent(task_.color);
    Node& node = *path_[depth];
    NodeStatistics& known = node.statistics;
    const float total = known.weight.get() + weight;
    const float share = (1 + params_.recency) * weight / (total + params_.recency * weight);
    known.visits.set(known.visits.get() + 1);
    known.weight.set(total);
    known.reward.blend(depth % 2 == 1 ? root_reward : 1 - root_reward, share);
    known.win_rate.blend(evaluation.win_rate_of(mover), share);
    known.lead.blend(static_cast<float>(lead_of(mover, evaluation.lead).points()), share);
    if (depth > 0 && task_.threads > 1) node.visitors.fetch_sub(1, std::memory_order_relaxed);
  }
  update_spread(root_reward);
}

void TreeWorker::update_spread(float reward) {
  const float share = 1 / std::min(static_cast<float>(summary_.visits() + 4), kSpreadMemory);
  const float surprise = reward - mean_reward_;
  mean_reward_ += share * surprise;
  reward_variance_ += share * (surprise * surprise - reward_variance_);
}

}  // namespace ponnuki
