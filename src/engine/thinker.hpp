#pragma once

#include <memory>

#include "base/files.hpp"
#include "coach/review.hpp"
#include "engine/request.hpp"
#include "evaluation/models.hpp"
#include "judge/reckoning.hpp"
#include "player/player.hpp"
#include "search/tree_search.hpp"
#include "settings/settings.hpp"
#include "solver/solver.hpp"

namespace ponnuki {

// A judgement, and the score that follows from it and a forecast.
struct Appraisal {
  Judgement judgement;
  Reckoning reckoning;
};

// Turns settings and requests into searches, and keeps what lasts between them: the evaluators, the
// tree and the seed.
class Thinker {
 public:
  Thinker(const Settings& settings, const Models& models, Clock clock, Log log);

  void reseed(std::uint64_t seed) { seeds_ = Random{seed}; }

  // Unpacks the weights and times the network now, and not in the time of the first move.
  void prepare(BoardSize size);

  Decision decide(const Game& game, const Request& request, const EndingPolicy& policy,
                  std::optional<Budget> on_clock);
  Analysis analyse(const Game& game, const Request& request);

  // Depends on neither the level, the budget nor any earlier search.
  Appraisal appraise(const Game& game, std::span<const Mark> marks, const OutOfTime& out_of_time);

  Solver solver(const Game& game) { return {game, strongest_evaluator(game.size())}; }
  std::string explain(const Game& game, Move move);
  std::string purpose_of(const Game& game, Move move);
  Review review(const Game& game, const sgf::Record& record, ReviewTask task);

 private:
  SearchTask task_for(const Request& request, EvaluatorKind evaluator);
  SearchParams params_for(EvaluatorKind evaluator) const;
  Budget usual_budget(const std::optional<Budget>& on_clock) const;
  Search& search(PlayerKind kind);
  EvaluatorKind evaluator_for(BoardSize size, PlayerKind player) const;
  EvaluatorKind strongest_for(BoardSize size) const {
    return evaluator_for(size, PlayerKind::tree);
  }
  EvaluatorKind closing_evaluator(BoardSize size, bool is_level, PlayerKind player) const;
  Seconds time_of_evaluation(BoardSize size);
  std::unique_ptr<Evaluator> new_network() const;
  Evaluator& evaluator(EvaluatorKind kind);
  Evaluator& strongest_evaluator(BoardSize size) { return evaluator(strongest_for(size)); }
  bool is_judged_by_network(const Game& game);
  Score searched_lead(const Game& game);

  const Settings& settings_;
  const Models& models_;
  Clock clock_;
  Log log_;
  Random seeds_;
  std::unique_ptr<Evaluator> playouts_;
  std::unique_ptr<Evaluator> network_;
  std::optional<BoardSize> timed_size_;
  Seconds time_of_evaluation_{0};
  TreeSearch closing_search_{kMegabyte};
  std::unique_ptr<Search> search_;
  std::pair<PlayerKind, int> search_made_for_;  // With its megabytes.
};

}  // namespace ponnuki
