#include "search/tree_worker.hpp"

#include <cmath>

#include "board/move_effects.hpp"

namespace ponnuki {
namespace {

// A leaf gets its children at this many visits, and at most this many of them.
constexpr int kVisitsToExpand = 8;
constexpr int kMostChildren = 48;

// RAVE never counts for more than this many visits. A move's weight in it fades with its delay, to
// nothing after this share of the playout.
constexpr float kRaveLimit = 500;
constexpr float kRaveHorizon = 0.75F;

// An unvisited move starts from its parent's reward, at the weight of this many visits.
constexpr float kParentWeight = 3;

// Two bonuses for the prior: one grows with the parent's visits, as in PUCT, and one only fades.
constexpr float kExploration = 0.33F;
constexpr float kPriorBias = 0.5F;

// Both are scaled by the spread of rewards, which is about 1 in an even game. It follows this many
// of the last playouts.
constexpr float kSpreadPerDeviation = 2.5F;
constexpr float kLeastSpread = 0.005F;
constexpr float kSpreadMemory = 500;

// Progressive widening: children open up in the order of their priors. The next few gather RAVE
// figures beforehand.
constexpr float kWidth = 1.6F;
constexpr std::size_t kSoonOpen = 6;

constexpr float kLeastPassPrior = 0.0002F;
constexpr float kPriorOfAnsweringPass = 0.2F;

constexpr std::int16_t kNeverPlayed = 0x7fff;

std::size_t width(int visits) {
  return static_cast<std::size_t>(2 + kWidth * std::cbrt(static_cast<float>(visits)));
}

}  // namespace

TreeWorker::TreeWorker(Tree& tree, const Game& game, const SearchTask& task,
                       const PatternModel& model, Prior& prior, int number)
    : tree_{tree},
      game_{game},
      task_{task},
      prior_{prior},
      scorer_{game},
      playout_{FastBoard{game, task.color}, model.playout_policy()},
      random_{task.seed + number} {}

std::vector<WeightedMove> TreeWorker::root_moves() {
  Points plays = task_.moves;
  const bool with_pass = std::erase(plays, kPass) > 0;
  playout_.restart();
  weigh(plays, with_pass);
  if (task_.sampling.temperature > 0) {
    sample(task_.sampling, weighted_, random_);
  } else {
    favour(task_.favoured, weighted_);
  }
  sort_by_prior(weighted_, weighted_.size());
  return {weighted_.begin(), weighted_.end()};
}

void TreeWorker::simulate() {
  playout_.restart();
  descend();
  const Score black_lead = scorer_.conclude(playout_, random_);
  summary_.add(playout_.board(), black_lead);
  back_up(black_lead);
}

void TreeWorker::descend() {
  path_.clear();
  line_.clear();
  path_.push_back(&tree_.root());
  int passes = game_.has_just_passed(opponent(task_.color)) ? 1 : 0;
  while (passes < 2 && line_.size() < kMaxDepth) {
    Node& node = *path_.back();
    if (node.statistics.visits.get() >= kVisitsToExpand) expand(node);
    Node* child = select(node, tree_.children(node));
    if (child == nullptr) break;
    if (!enter(*child)) return descend();
    passes = child->move.is_pass() ? passes + 1 : 0;
  }
}

Node* TreeWorker::select(const Node& parent, std::span<Node> children) const {
  const int parent_visits = parent.statistics.visits.get();
  const float expected = parent_visits == 0 ? 0.5F : 1 - parent.statistics.reward.get();
  const float spread = kSpreadPerDeviation * std::sqrt(reward_variance_) + kLeastSpread;
  const float exploration = spread * kExploration * std::sqrt(static_cast<float>(parent_visits));
  const float bias = spread * kPriorBias;

  Node* best = nullptr;
  float best_urgency = -1e9F;
  std::size_t open = width(parent_visits) + (line_.empty() ? task_.favoured.size() : 0);
  for (Node& child : children) {
    if (child.is_banned.get()) continue;
    const NodeStatistics& known = child.statistics;
    const auto visits = static_cast<float>(known.visits.get());
    // Another thread's visit counts, until it returns, as a result well below the expected one.
    const float pending = child.visitors.load(std::memory_order_relaxed);
    const float tried = visits + pending;
    const float rave_samples = known.rave_weight.get();
    const float rave = rave_samples * kRaveLimit / (rave_samples + kRaveLimit);
    const float value = (visits * known.reward.get() + rave * known.rave_reward.get() +
                         kParentWeight * expected + pending * (expected - spread / 2)) /
                        (tried + rave + kParentWeight);
    const float urgency = value + exploration * child.prior / (1 + tried) +
                          bias * std::sqrt(child.prior / (1 + tried));
    if (urgency > best_urgency) {
      best_urgency = urgency;
      best = &child;
    }
    if (--open == 0) break;
  }
  return best;
}

// False if the move turns out to repeat a position. It is then banned, and the path is given up.
bool TreeWorker::enter(Node& child) {
  const Color mover = playout_.board().to_move();
  playout_.play(child.move);
  const Turn turn{playout_.board().hash(), mover, child.move.is_pass()};
  // The root's moves have been checked by the game itself, and any node's by its first visitor.
  const bool is_unchecked = !line_.empty() && child.statistics.visits.get() == 0 && !turn.is_pass;
  if (is_unchecked && game_.history().bans(game_.rules(), mover, turn.after, line_)) {
    child.is_banned.set(true);
    if (task_.threads > 1) {
      for (Node* node : std::span{path_}.subspan(1)) --node->visitors;
    }
    playout_.restart();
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
  const FastBoard& board = playout_.board();
  const bool may_suicide = game_.rules().suicide != Suicide::never;
  StaticVector<Point, kMaxArea + 1> plays;
  for (const Point point : board.empties()) {
    const bool is_worth_trying =
        is_sensible(board, point) || (may_suicide && is_suicide_threat(board, point));
    plays.push_back_if(
        is_worth_trying && (task_.restrictions.empty() ||
                            permits(task_.restrictions, {board.to_move(), point}, line_.size())),
        point);
  }
  weigh(plays, true);
  sort_by_prior(weighted_, kMostChildren);
  tree_.expand(leaf, std::span{weighted_}.first(std::min(weighted_.size(), kMostChildren)));
}

void TreeWorker::weigh(std::span<const Point> plays, bool with_pass) {
  std::array<float, kMaxArea> priors;
  if (!plays.empty()) prior_.predict(playout_.board(), plays, priors);
  weighted_.clear();
  for (std::size_t i = 0; i < plays.size(); ++i) weighted_.push_back({plays[i], priors[i]});
  if (!with_pass) return;
  // The fewer moves are left, or if the opponent thinks the game over, the likelier a pass.
  const bool answers_pass = !line_.empty() && line_.back().is_pass;
  const auto left = static_cast<float>(plays.size() + 1);
  weighted_.push_back(
      {kPass, answers_pass ? kPriorOfAnsweringPass : std::max(kLeastPassPrior, 1 / (left * left))});
}

void TreeWorker::back_up(Score black_lead) {
  const std::span<const Point> moves = playout_.moves();
  first_played_.fill(kNeverPlayed);
  const int leaf_depth = line_.size();
  for (int turn = static_cast<int>(moves.size()) - 1; turn >= leaf_depth; --turn) {
    first_played_[moves[turn]] = static_cast<std::int16_t>(turn);
  }

  const float root_reward = scorer_.reward(task_.color, black_lead);
  for (int depth = leaf_depth; depth >= 0; --depth) {
    // The node at depth 1 holds a move of the searching side.
    const Color mover = depth % 2 == 1 ? task_.color : opponent(task_.color);
    const float reward = depth % 2 == 1 ? root_reward : 1 - root_reward;
    Node& node = *path_[depth];
    NodeStatistics& known = node.statistics;
    const int visits = known.visits.get() + 1;
    const float share = 1 / static_cast<float>(visits);
    known.visits.set(visits);
    known.reward.blend(reward, share);
    known.win_rate.blend(scorer_.outcome(mover, black_lead), share);
    known.lead.blend(static_cast<float>(lead_of(mover, black_lead).points()), share);
    if (depth > 0 && task_.threads > 1) node.visitors.fetch_sub(1, std::memory_order_relaxed);

    if (depth == leaf_depth) continue;
    first_played_[moves[depth]] = static_cast<std::int16_t>(depth);
    update_rave(node, depth, 1 - reward);
  }
  update_spread(root_reward);
}

void TreeWorker::update_spread(float reward) {
  const float share = 1 / std::min(static_cast<float>(summary_.playouts + 4), kSpreadMemory);
  const float surprise = reward - mean_reward_;
  mean_reward_ += share * surprise;
  reward_variance_ += share * (surprise * surprise - reward_variance_);
}

// A move counts if the side to move at the parent was the first to play there, and the sooner the
// more.
void TreeWorker::update_rave(const Node& parent, int depth, float reward) {
  const std::span<Node> children = tree_.children(parent);
  const std::size_t soon_open = width(parent.statistics.visits.get()) + kSoonOpen;
  const float fade = 1 / (kRaveHorizon * static_cast<float>(std::ssize(playout_.moves()) - depth));
  for (Node& child : children.first(std::min(children.size(), soon_open))) {
    const int delay = first_played_[child.move] - depth;
    if (delay % 2 != 0 || delay > Playout::kMaxMoves || child.move.is_pass()) continue;
    const float weight = std::max(1 - fade * static_cast<float>(delay), 0.02F);
    NodeStatistics& known = child.statistics;
    const float total = known.rave_weight.get() + weight;
    known.rave_weight.set(total);
    known.rave_reward.blend(reward, weight / total);
  }
}

}  // namespace ponnuki
