#pragma once

#include "evaluation/evidence.hpp"
#include "search/analyser.hpp"
#include "support/fixtures.hpp"

namespace ponnuki {

// Reads a diagram as evidence: X and O live, x and o die, b and w go to Black and White, a comma is
// a liberty that the groups beside it share in seki, and a dot is anybody's.
Evidence drawn_evidence(std::string_view rows);

// Finds every move equally likely, every position even, and the ownership that it is given.
class ScriptedEvaluator final : public Evaluator {
 public:
  Ownership owners;
  std::optional<View> view;
  std::function<void()> on_evaluation = [] {};

  std::unique_ptr<Evaluator> sibling() const override {
    return std::make_unique<ScriptedEvaluator>(*this);
  }
  void set_root(const Game& game, Color to_move, std::uint64_t /*seed*/) override {
    board_ = root_ = FastBoard{game, to_move};
  }
  void return_to_root() override { board_ = root_; }
  void play(Point move) override { board_->play(move); }
  const FastBoard& board() const override { return *board_; }
  void hold_view(std::optional<View> held) override { view = held; }
  void policy(std::span<WeightedMove> moves, const OutOfTime& /*out_of_time*/) override {
    for (WeightedMove& move : moves) move.prior = 1 / static_cast<float>(moves.size());
  }
  Evaluation evaluate() override {
    on_evaluation();
    return {0.5F, Score{}, 0.5F, Score{1}};
  }
  Ownership ownership() override { return owners; }
  Ownership guess_ownership(const Board& /*stones*/, const Rules& /*rules*/,
                            Color /*first*/) override {
    return owners;
  }

 private:
  std::optional<FastBoard> root_;
  std::optional<FastBoard> board_;
};

// Candidates such as "D2 196 82% +11.6", divided by commas: visits, win rate and lead, with the
// errors that playouts would have. A prior may follow.
Analysis scripted_analysis(std::string_view candidates, Color color = Color::black);

// Gives those of its candidates that the task allows, and the task's other moves without a visit.
class ScriptedSearch final : public Analyser {
 public:
  explicit ScriptedSearch(std::string_view candidates) : candidates_{candidates} {}
  Analysis analyse(const Game& game, SearchTask task) override;

  Ownership owners;

 private:
  std::string candidates_;
};

}  // namespace ponnuki
