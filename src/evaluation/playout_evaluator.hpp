#pragma once

#include "evaluation/evaluator.hpp"
#include "patterns/pattern_model.hpp"
#include "playout/playout_scorer.hpp"

namespace ponnuki {

// Takes its policy from the learned patterns, and evaluates by playing one game to the end.
class PlayoutEvaluator final : public Evaluator {
 public:
  explicit PlayoutEvaluator(const PatternModel& model);

  std::unique_ptr<Evaluator> sibling() const override;
  void set_root(const Game& game, Color to_move, std::uint64_t seed) override;
  void return_to_root() override { playout_->restart(); }
  void play(Point move) override { playout_->play(move); }
  const FastBoard& board() const override { return playout_->board(); }
  void policy(std::span<WeightedMove> moves, const OutOfTime& out_of_time = {}) override;
  Evaluation evaluate() override;
  const Ownership& ownership() override;
  Evidence survey(const Board& stones, const Rules& rules, const SurveyTask& task) override;

 private:
  const PatternModel& model_;
  PatternPrior prior_;
  std::optional<PlayoutScorer> scorer_;
  std::optional<Playout> playout_;
  Random random_{0};
  Score lead_error_;
  Ownership ownership_;
};

}  // namespace ponnuki
