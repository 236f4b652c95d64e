#include "search/tree_search.hpp"

#include "search/pacer.hpp"
#include "search/tree_worker.hpp"

namespace ponnuki {
namespace {

constexpr int kPlayoutsBetweenDecisions = 16;
constexpr int kLongestVariation = 20;

// Nearly all of the remaining playouts would have to go to the runner-up, which does not happen.
constexpr double kRunnerUpShare = 0.6;

// Keeping a large tree must not use up a short turn.
std::size_t most_nodes_to_copy(const Budget& budget, Seconds elapsed) {
  constexpr double kNodesPerSecond = 5e6;  // A fraction of what a slow machine copies.
  const Seconds left = budget.longest ? *budget.longest - elapsed : Seconds{1e3};
  return static_cast<std::size_t>(kNodesPerSecond * std::max(left.count(), 0.0));
}

int visits(const Node& node) { return node.statistics.visits.get(); }

}  // namespace

Analysis TreeSearch::run(const Game& game, const SearchTask& task) {
  Pacer pacer{task};
  std::vector<std::unique_ptr<TreeWorker>> workers(task.threads);
  priors_.resize(std::max(priors_.size(), workers.size()));
  const auto worker_for = [&](int number) -> TreeWorker& {
    if (!priors_[number]) priors_[number] = model_.make_prior();
    auto& worker = workers[number];
    if (!worker) {
      worker = std::make_unique<TreeWorker>(tree_, game, task, model_, *priors_[number], number);
    }
    return *worker;
  };

  const Node* known = task.restrictions.empty() ? find_node(game, task.color) : nullptr;
  origin_.reset();
  tree_.restart(known, worker_for(0).root_moves(), most_nodes_to_copy(task.budget, Seconds{0}),
                task.stop);
  const int old_visits = visits(tree_.root());

  const auto supervise = [&](const TreeWorker& worker) {
    pacer.tick();
    if (worker.summary().playouts % kPlayoutsBetweenDecisions == 0 &&
        is_decided(task.budget, pacer.elapsed(), visits(tree_.root()) - old_visits)) {
      pacer.finish();
    }
    if (pacer.take_report_turn()) {
      task.observer.report(worker.summary().with(task.color, candidates()));
    }
  };
  while (!pacer.is_finished()) {
    if (tree_.is_full()) {
      if (tree_.most_kept_by_pruning() > most_nodes_to_copy(task.budget, pacer.elapsed())) break;
      tree_.prune(task.stop);
      if (task.stop.stop_requested()) break;
    }
    pacer.run_threads([&](int number) {
      TreeWorker& worker = worker_for(number);
      while (!tree_.is_full() && pacer.claim()) {
        worker.simulate();
        if (number == 0) supervise(worker);
      }
    });
  }
  if (task.restrictions.empty()) {
    origin_ = {Conditions{game}, game.steps().size(), game.fingerprint(), task.color};
  }

  PlayoutSummary summary;
  for (const auto& worker : workers) {
    if (worker) summary.add(worker->summary());
  }
  return summary.with(task.color, candidates());
}

const Node* TreeSearch::find_node(const Game& game, Color to_move) {
  if (!origin_ || origin_->conditions != Conditions{game} ||
      origin_->step_count > game.steps().size() ||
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
  return mover == to_move && visits(*node) < kMostPlayouts ? node : nullptr;
}

bool TreeSearch::is_decided(const Budget& budget, Seconds elapsed, int new_visits) {
  if (visits(tree_.root()) >= kMostPlayouts) return true;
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

std::vector<Candidate> TreeSearch::candidates() {
  std::vector<Candidate> found;
  for (const Node& child : tree_.children(tree_.root())) {
    const NodeStatistics& known = child.statistics;
    found.push_back({child.move, known.visits.get(), known.win_rate.get(), Score{known.lead.get()},
                     child.prior, variation(child)});
  }
  std::ranges::stable_sort(found, std::greater{}, [](const Candidate& candidate) {
    return std::pair{candidate.visits, candidate.win_rate};
  });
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
