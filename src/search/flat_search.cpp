#include "search/flat_search.hpp"

#include <cmath>

#include "search/pacer.hpp"
#include "search/search_params.hpp"
#include "search/thread_evaluators.hpp"
#include "search/visit_summary.hpp"

namespace ponnuki {
namespace {

constexpr double kExploration = 0.35;

struct Arm {
  int visits = 0;
  double wins = 0;
  double lead = 0;
  double reward = 0;
};

// Each thread has a bandit of its own, and their figures are added up at the end.
struct Bandit {
  std::vector<Arm> arms;
  VisitSummary summary;

  std::size_t select() const {
    const double log_total = std::log(summary.visits() + 1);
    const auto bound = [&](const Arm& arm) {
      if (arm.visits == 0) return HUGE_VAL;
      return arm.reward / arm.visits + kExploration * std::sqrt(log_total / arm.visits);
    };
    return std::ranges::max_element(arms, {}, bound) - arms.begin();
  }

  void add(const Bandit& other) {
    summary.add(other.summary);
    for (std::size_t i = 0; i < arms.size(); ++i) {
      arms[i].visits += other.arms[i].visits;
      arms[i].wins += other.arms[i].wins;
      arms[i].lead += other.arms[i].lead;
    }
  }

  Analysis analysis(Color color, const Points& moves) const {
    std::vector<Candidate> candidates;
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const int visits = std::max(arms[i].visits, 1);
      candidates.push_back({moves[i],
                            arms[i].visits,
                            arms[i].wins / visits,
                            Score{arms[i].lead / visits},
                            1.0 / static_cast<double>(moves.size()),
                            {moves[i]}});
    }
    std::ranges::stable_sort(candidates, std::greater{}, [](const Candidate& candidate) {
      return std::pair{candidate.visits, candidate.lead};
    });
    return summary.analysis(color, std::move(candidates));
  }
};

}  // namespace

Analysis FlatSearch::analyse(const Game& game, SearchTask task) {
  // A small budget reaches only the first moves, so their order must not be the board's.
  Points moves = root_moves(game, task);
  Random shuffler{task.seed};
  shuffle(moves, shuffler);
  std::ranges::stable_partition(moves, [&](Point move) { return contains(task.favoured, move); });

  evaluator_.set_root(game, task.color, task.seed);
  ThreadEvaluators evaluators{game, task, evaluator_};
  std::vector<Bandit> bandits(task.threads, {std::vector<Arm>(moves.size()), {}});
  Pacer pacer{task};
  pacer.run_threads([&](int thread) {
    Bandit bandit = bandits[thread];
    Evaluator& own = evaluators[thread];
    while (pacer.claim()) {
      const std::size_t choice = bandit.select();
      own.return_to_root();
      own.play(moves[choice]);
      const Evaluation evaluation = own.evaluate();
      const float win_rate = evaluation.win_rate_of(task.color);
      const Score lead = lead_of(task.color, evaluation.lead);
      Arm& arm = bandit.arms[choice];
      ++arm.visits;
      arm.wins += win_rate;
      arm.lead += lead.points();
      arm.reward += reward({}, game.size(), win_rate, lead);
      bandit.summary.add(evaluation, own);

      if (thread != 0) continue;
      pacer.tick();
      if (pacer.is_past_usual_time()) pacer.finish();
      if (pacer.take_report_turn()) task.observer.report(bandit.analysis(task.color, moves));
    }
    bandits[thread] = std::move(bandit);
  });
  for (const Bandit& other : std::span{bandits}.subspan(1)) bandits.front().add(other);
  return bandits.front().analysis(task.color, moves);
}

}  // namespace ponnuki
