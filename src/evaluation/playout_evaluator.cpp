#include "evaluation/playout_evaluator.hpp"

#include <cmath>

#include "playout/final_position.hpp"

namespace ponnuki {
namespace {

constexpr int kPlayoutsOfGuess = 32;

// A playout is won or lost, so it says no more than the toss of a coin.
constexpr float kErrorOfPlayout = 0.5F;

Ownership mean_ownership(std::span<const Playout> ends) {
  Ownership mean;
  for (const Point point : ends.front().board().size().points()) {
    int sum = 0;
    for (const Playout& end : ends) sum += final_owner(end.board(), point);
    mean.black[point] = static_cast<float>(sum) / static_cast<float>(ends.size());
  }
  return mean;
}

}  // namespace

std::unique_ptr<Evaluator> PlayoutEvaluator::sibling() const {
  return std::make_unique<PlayoutEvaluator>(playouts_);
}

void PlayoutEvaluator::set_root(const Game& game, Color to_move, std::uint64_t seed) {
  scorer_.emplace(game);
  line_ = root_.emplace(FastBoard{game, to_move});
  random_ = Random{seed};
}

void PlayoutEvaluator::policy(std::span<WeightedMove> moves, const OutOfTime& /*out_of_time*/) {
  for (WeightedMove& move : moves) move.prior = 1 / static_cast<float>(moves.size());
}

Evaluation PlayoutEvaluator::evaluate() {
  ends_.assign(playouts_, *line_);
  float wins = 0;
  Score leads;
  for (Playout& playout : ends_) {
    const Score lead = scorer_->conclude(playout, random_);
    wins += outcome(scorer_->rules(), Color::black, lead);
    leads += lead;
  }
  const auto count = static_cast<float>(playouts_);
  const float error = kErrorOfPlayout / std::sqrt(count);
  return {wins / count, Score{leads.points() / count}, error,
          Score{error * std::sqrt(board().size().area())}};
}

Ownership PlayoutEvaluator::ownership() { return mean_ownership(ends_); }

Ownership PlayoutEvaluator::guess_ownership(const Board& stones, const Rules& /*rules*/,
                                            Color first) {
  std::vector ends(kPlayoutsOfGuess, Playout{FastBoard{stones, first}});
  Random random{1};
  for (Playout& playout : ends) playout.finish(random);
  return mean_ownership(ends);
}

}  // namespace ponnuki
