#pragma once

#include <vector>

#include "evaluation/evaluator.hpp"
#include "playout/playout_scorer.hpp"

namespace ponnuki {

// Finds every move equally likely, and evaluates by the mean of a few light playouts.
class PlayoutEvaluator final : public Evaluator {
 public:
  // One playout says too little to be worth the nodes that a tree spends on each visit.
  static constexpr int kPlayoutsOfTreeVisit = 4;

  explicit PlayoutEvaluator(int playouts = kPlayoutsOfTreeVisit) : playouts_{playouts} {}

  std::unique_ptr<Evaluator> sibling() const override;
  void set_root(const Game& game, Color to_move, std::uint64_t seed) override;
  void return_to_root() override { line_ = root_; }
  void play(Point move) override { line_->play(move); }
  const FastBoard& board() const override { return line_->board(); }
  void policy(std::span<WeightedMove> moves, const OutOfTime& out_of_time = {}) override;
  Evaluation evaluate() override;
  Ownership ownership() override;
  Ownership guess_ownership(const Board& stones, const Rules& rules, Color first) override;

 private:
  int playouts_;
  std::optional<PlayoutScorer> scorer_;
  std::optional<Playout> root_;
  std::optional<Playout> line_;
  std::vector<Playout> ends_;  // Of the last evaluation.
  Random random_{0};
};

}  // namespace ponnuki
