#include "search/tree_search.hpp"

#include <cmath>

#include "search/pacer.hpp"
#include "search/thread_evaluators.hpp"
#include "search/tree_worker.hpp"

namespace ponnuki {
namespace {

constexpr int kLongestVariation = 20;

// A move may be chosen over one that has up to so many times its visits.
constexpr int kRivalVisitRatio = 6;

// Nearly all of the remaining visits would have to go to the runner-up, which does not happen.
constexpr double kRunnerUpShare = 0.6;

// Keeping a large tree must not use up a short turn.
std::size_t most_nodes_to_copy(const Budget& budget, Seconds elapsed) {
  constexpr double kNodesPerSecond = 5e6;  // A fraction of what a slow machine copies.
  const Seconds left = budget.longest ? *budget.longest - elapsed : Seconds{1e3};
  return static_cast<std::size_t>(kNodesPerSecond * std::max(left.count(), 0.0));
}

int visits(const Node& node) { return node.statistics.visits.get(); }

void favour(const Points& favoured, float share, std::span<WeightedMove> moves) {
  if (favoured.empty()) return;
  const float part = share / static_cast<float>(favoured.size());
  for (auto& [move, prior] : moves) {
    prior = (1 - share) * prior + (contains(favoured, move) ? part : 0);
  }
  likeliest(moves, moves.size());
}

}  // namespace

Analysis TreeSearch::analyse(const Game& game, SearchTask task) {
  Pacer pacer{task};
  const Conditions conditions{game.size(), game.rules(), game.komi(), game.handicap()};
  const Node* known = task.restrictions.empty() ? find_node(game, task.color, conditions) : nullptr;
  // New figures must compare with those that are kept.
  const bool goes_on = known != nullptr && visits(*known) > 1;
  if (goes_on && task.view && origin_ && origin_->view) task.view = origin_->view;

  std::vector<WeightedMove> moves = root_priors(game, task, evaluator_);
  PointMap<float> priors{};  // As the evaluator gave them.
  for (const auto [move, prior] : moves) priors[move] = prior;
  favour(task.favoured, params_.favoured_share, moves);

  origin_.reset();
  tree_.restart(known, moves, most_nodes_to_copy(task.budget, Seconds{0}), task.stop);
  const int old_visits = visits(tree_.root());

  ThreadEvaluators evaluators{game, task, evaluator_};
  std::vector<std::unique_ptr<TreeWorker>> workers(task.threads);
  const auto findings = [&] {
    return candidates(priors, workers[0] ? params_.caution * workers[0]->spread() : 0);
  };
  const auto supervise = [&](const VisitSummary& summary) {
    pacer.tick();
    if (is_decided(task.budget, pacer.elapsed(), visits(tree_.root()) - old_visits)) {
      pacer.finish();
    }
    if (pacer.take_report_turn()) {
      task.observer.report(summary.analysis(task.color, findings()));
    }
  };
  while (!pacer.is_finished()) {
    if (tree_.is_full()) {
      if (tree_.most_kept_by_pruning() > most_nodes_to_copy(task.budget, pacer.elapsed())) break;
      tree_.prune(task.stop);
      if (task.stop.stop_requested()) break;
    }
    pacer.run_threads([&](int number) {
      std::unique_ptr<TreeWorker>& worker = workers[number];
      if (!worker) {
        worker = std::make_unique<TreeWorker>(tree_, game, task, params_, evaluators[number]);
      }
      while (!tree_.is_full() && pacer.claim()) {
        worker->visit();
        if (number == 0) supervise(worker->summary());
      }
    });
  }
  if (task.restrictions.empty()) {
    origin_ = {conditions, game.steps().size(), game.fingerprint(), task.color, task.view};
  }

  VisitSummary summary;
  for (const auto& worker : workers) {
    if (worker) summary.add(worker->summary());
  }
  return summary.analysis(task.color, findings());
}

const Node* TreeSearch::find_node(const Game& game, Color to_move, const Conditions& conditions) {
  if (!origin_ || origin_->conditions != conditions || origin_->step_count > game.steps().size() ||
      origin_->fingerprint != game.fingerprint(origin_->step_count)) {
    return nullptr;
  }
  const Node* node = &tree_.root();
  Color mover = origin_->to_move;
  for (const Step& step : std::span{game.steps()}.subspan(origin_->step_count)) {
    if (!step.move || step.move->color != mover) return nullptr;
    node = tree_.find_child(*node, step.move->point);
    if (node == nullptr || node->is_banned.get()) return nullptr;
    mover = opponent(mover);
  }
  return mover == to_move && visits(*node) < kMostVisits ? node : nullptr;
}

bool TreeSearch::is_decided(const Budget& budget, Seconds elapsed, int new_visits) {
  if (visits(tree_.root()) >= kMostVisits) return true;
  if (!budget.usual) return false;

  const std::span<Node> children = tree_.children(tree_.root());
  if (children.size() == 1) return true;
  const Node* first = children.data();
  const Node* second = first + 1;
  for (const Node& child : children.subspan(1)) {
    if (visits(child) > visits(*first)) {
      second = std::exchange(first, &child);
    } else if (visits(child) > visits(*second)) {
      second = &child;
    }
  }
  const int gap = visits(*first) - visits(*second);
  if (elapsed >= *budget.usual) {
    const bool is_close = 4 * gap <= visits(*first);
    const bool is_overtaking = 4 * visits(*second) > visits(*first) &&
                               second->statistics.reward.get() > first->statistics.reward.get();
    return !is_close && !is_overtaking;
  }
  if (!budget.may_stop_early || elapsed < *budget.usual / 8) return false;
  return gap > kRunnerUpShare * new_visits * (*budget.usual - elapsed) / elapsed;
}

std::vector<Candidate> TreeSearch::candidates(const PointMap<float>& priors, float error_of_visit) {
  std::vector<Candidate> found;
  for (const Node& child : tree_.children(tree_.root())) {
    const NodeStatistics& known = child.statistics;
    found.push_back({child.move, known.visits.get(), known.win_rate.get(), Score{known.lead.get()},
                     priors[child.move], variation(child)});
  }
  std::ranges::stable_sort(found, std::greater{}, [](const Candidate& candidate) {
    return std::pair{candidate.visits, candidate.win_rate};
  });
  if (error_of_visit == 0) return found;
  const auto lower_bound = [&](const Candidate& candidate) {
    if (candidate.visits <= found.front().visits / kRivalVisitRatio) return -HUGE_VALF;
    const NodeStatistics& known = tree_.find_child(tree_.root(), candidate.move)->statistics;
    return known.reward.get() - error_of_visit / std::sqrt(known.weight.get());
  };
  const auto best = std::ranges::max_element(found, {}, lower_bound);
  std::rotate(found.begin(), best, best + 1);
  return found;
}

Points TreeSearch::variation(const Node& first) const {
  Points moves{first.move};
  for (const Node* node = &first; std::ssize(moves) < kLongestVariation;) {
    const std::span<Node> children = tree_.children(*node);
    if (children.empty()) break;
    node = &*std::ranges::max_element(children, {}, visits);
    if (visits(*node) < 2) break;
    moves.push_back(node->move);
  }
  return moves;
}

}  // namespace ponnuki
