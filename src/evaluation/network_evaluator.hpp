#pragma once

#include "evaluation/evaluator.hpp"
#include "network/output_cache.hpp"

namespace ponnuki {

// Answers from one look of the network at the position.
class NetworkEvaluator final : public Evaluator {
 public:
  explicit NetworkEvaluator(const Network& network, Kernel kernel = available_kernels().front(),
                            std::shared_ptr<OutputCache> cache = std::make_shared<OutputCache>());

  std::unique_ptr<Evaluator> sibling() const override;
  void set_root(const Game& game, Color to_move, std::uint64_t seed) override;
  void return_to_root() override;
  void play(Point move) override;
  const FastBoard& board() const override { return line_->board; }
  void hold_view(std::optional<View> view) override { view_ = view; }
  void policy(std::span<WeightedMove> moves, const OutOfTime& out_of_time = {}) override;
  Evaluation evaluate() override;
  Ownership ownership() override;
  Ownership guess_ownership(const Board& stones, const Rules& rules, Color first) override;

 private:
  struct Position {
    FastBoard board;
    Score head_start;  // Black's.
    int passes;        // In a row, up to here.
    bool is_root;
  };

  int symmetry_for(const NetworkInputs& inputs) const;
  const NetworkOutputs& outputs();
  Evaluation evaluate_finished_game();

  const Network& network_;
  Kernel kernel_;
  std::shared_ptr<OutputCache> cache_;
  InputEncoder encoder_;
  Inference inference_;

  Rules rules_;
  Score tie_break_;  // What winning the ties is worth to Black.
  std::uint64_t seed_ = 0;
  std::optional<View> view_;
  std::optional<Position> root_;
  std::optional<Position> line_;
  OutputCache::Outputs outputs_;  // For the end of the line, once they are known.
};

}  // namespace ponnuki
