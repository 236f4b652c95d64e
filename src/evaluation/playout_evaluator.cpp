#include "evaluation/playout_evaluator.hpp"

#include <cmath>

#include "evaluation/playout_survey.hpp"

namespace ponnuki {
namespace {

constexpr int kPlayoutsOfGlance = 48;
constexpr int kPlayoutsOfSurvey = 1000;

constexpr float kLeastPassPrior = 0.0002F;
constexpr float kPriorOfAnsweringPass = 0.2F;

// A playout is won or lost, so it says no more than the toss of a coin.
constexpr float kErrorOfPlayout = 0.5F;

}  // namespace

PlayoutEvaluator::PlayoutEvaluator(const PatternModel& model) : model_{model}, prior_{model} {}

std::unique_ptr<Evaluator> PlayoutEvaluator::sibling() const {
  return std::make_unique<PlayoutEvaluator>(model_);
}

void PlayoutEvaluator::set_root(const Game& game, Color to_move, std::uint64_t seed) {
  scorer_.emplace(game);
  playout_.emplace(FastBoard{game, to_move}, model_.playout_policy());
  random_ = Random{seed};
  lead_error_ = Score{std::sqrt(game.size().area()) / 2};
}

// The patterns know no pass. The fewer moves are left, or if the opponent thinks the game over, the
// likelier it is.
void PlayoutEvaluator::policy(std::span<WeightedMove> moves, const OutOfTime& /*out_of_time*/) {
  StaticVector<Point, kMaxArea + 1> plays;
  for (const WeightedMove& weighted : moves) {
    plays.push_back_if(!weighted.move.is_pass(), weighted.move);
  }
  std::array<float, kMaxArea> priors;
  if (!plays.empty()) prior_.predict(board(), plays, priors);

  const std::span<const Point> line = playout_->moves();
  const auto choices = static_cast<float>(moves.size());
  const float pass_prior = !line.empty() && line.back().is_pass()
                               ? kPriorOfAnsweringPass
                               : std::max(kLeastPassPrior, 1 / (choices * choices));
  const float* next = priors.data();
  for (auto& [move, prior] : moves) prior = move.is_pass() ? pass_prior : *next++;
}

Evaluation PlayoutEvaluator::evaluate() {
  const Score lead = scorer_->conclude(*playout_, random_);
  return {outcome(scorer_->rules(), Color::black, lead), lead, kErrorOfPlayout, lead_error_,
          playout_->moves()};
}

const Ownership& PlayoutEvaluator::ownership() {
  note_owners(board(), ownership_);
  return ownership_;
}

Evidence PlayoutEvaluator::survey(const Board& stones, const Rules& /*rules*/,
                                  const SurveyTask& task) {
  const bool is_glance = task.effort == SurveyTask::Effort::glance;
  return survey_by_playouts(stones, model_.playout_policy(),
                            is_glance ? kPlayoutsOfGlance : kPlayoutsOfSurvey, task.out_of_time,
                            task.first);
}

}  // namespace ponnuki
