#pragma once

#include <memory>

#include "coach/review.hpp"
#include "engine/request.hpp"
#include "evaluation/models.hpp"
#include "evaluation/playout_evaluator.hpp"
#include "judge/judge.hpp"
#include "player/player.hpp"
#include "search/search_params.hpp"
#include "settings/settings.hpp"
#include "solver/solver.hpp"

namespace ponnuki {

// Turns settings and requests into searches, and keeps what lasts between them: the evaluators, the
// tree and the seed.
class Thinker {
 public:
  Thinker(const Settings& settings, const Models& models, Clock clock, Log log);

  void reseed(std::uint64_t seed) { seeds_ = Random{seed}; }

  // Unpacks the weights and times the network now, and not in the time of the first move.
  void prepare(BoardSize size);

  // With no rank, as well as it can.
  Decision decide(const Game& game, const Request& request, std::optional<Rank> rank,
                  const EndingPolicy& policy, std::optional<Budget> on_clock);
  Analysis analyse(const Game& game, const Request& request);

  Appraisal appraise(const Game& game, std::span<const Mark> marks, const OutOfTime& out_of_time) {
    return ponnuki::appraise(game, best_evaluator(game.size()), marks, out_of_time);
  }

  HumanPolicy& people();
  Solver solver(const Game& game) { return {game, best_evaluator(game.size())}; }
  std::string explain(const Game& game, Move move);
  std::string purpose_of(const Game& game, Move move);
  std::string appraisal_of(const Game& game, Move move);
  Review review(Review blank, ReviewTask task);
  std::string review_effort() const;

 private:
  // What makes an analyser, and so tells whether the last one will do.
  struct Design {
    PlayerKind player;
    EvaluatorKind evaluator;
    SearchParams params;
    int megabytes;

    bool operator==(const Design&) const = default;
  };

  Examiner examiner(const Game& game);
  SearchTask task_for(const Request& request);
  Budget usual_budget(const std::optional<Budget>& on_clock) const;
  Analyser& analyser(PlayerKind player, EvaluatorKind kind);
  EvaluatorKind chosen_evaluator(BoardSize size, PlayerKind player) const;
  Evaluator& evaluator(EvaluatorKind kind);
  Evaluator& best_evaluator(BoardSize size);
  Seconds time_of_evaluation(BoardSize size);

  const Settings& settings_;
  const Models& models_;
  Clock clock_;
  Log log_;
  Random seeds_;
  PlayoutEvaluator playouts_;
  PlayoutEvaluator single_playouts_{1};
  std::unique_ptr<Evaluator> network_;
  std::optional<HumanPolicy> people_;
  std::optional<BoardSize> timed_size_;
  Seconds time_of_evaluation_{0};
  std::unique_ptr<Analyser> analyser_;
  std::optional<Design> design_;
  std::unique_ptr<Analyser> other_analyser_;  // The user's, for reviews.
};

}  // namespace ponnuki
