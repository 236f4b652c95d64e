#include "evaluation/network_evaluator.hpp"

#include <cmath>

#include "board/standing_area.hpp"
#include "board/symmetry.hpp"
#include "evaluation/evidence.hpp"
#include "network/exponential.hpp"
#include "rules/count.hpp"

namespace ponnuki {
namespace {

// The network's own error blurs the result about as much as this share of it in volatility would.
constexpr float kVolatilityOfError = 0.7F;

// Most answers are closer, but a misread group turns one right round.
constexpr float kWinRateError = 0.25F;

// In a finished game, a point counts for a side from this ownership on.
constexpr float kSureOwnership = 0.5F;

Ownership ownership_in(const NetworkOutputs& outputs, const FastBoard& board) {
  const BoardSize size = board.size();
  const auto to_black = static_cast<float>(sign(board.to_move()));
  Ownership ownership;
  auto owner = outputs.ownership.begin();
  for (int row = size.rows - 1; row >= 0; --row) {
    for (int column = 0; column < size.columns; ++column) {
      ownership.black[Point::at(column, row)] = to_black * *owner++;
    }
  }
  return ownership;
}

// The teacher runs dead ladders, and so the network would. Reading outranks its estimate: each
// stone that is already lost makes running on less likely.
float ladder_penalty(const NetworkInputs& inputs, const FastBoard& board, Point move) {
  constexpr float kPenaltyOfStone = 1.2F;
  constexpr int kMostStones = 5;
  const int stones = stones_in_dead_ladder(inputs, board, move);
  // A second stone is a common sacrifice.
  return kPenaltyOfStone * static_cast<float>(std::clamp(stones - 1, 0, kMostStones));
}

Evaluation uncertain(Score black_lead, Score volatility, Score lead_error, Score tie_break) {
  const auto own = static_cast<float>(volatility.points());
  const float blur = kVolatilityOfError * static_cast<float>(lead_error.points());
  const auto lead = static_cast<float>((black_lead + tie_break).points());
  return {logistic(lead / std::sqrt(own * own + blur * blur)), black_lead, kWinRateError,
          lead_error};
}

}  // namespace

NetworkEvaluator::NetworkEvaluator(const Network& network, Kernel kernel,
                                   std::shared_ptr<OutputCache> cache)
    : network_{network}, kernel_{kernel}, cache_{std::move(cache)}, inference_{network, kernel} {}

std::unique_ptr<Evaluator> NetworkEvaluator::sibling() const {
  return std::make_unique<NetworkEvaluator>(network_, kernel_, cache_);
}

void NetworkEvaluator::set_root(const Game& game, Color to_move, std::uint64_t seed) {
  rules_ = game.rules();
  seed_ = seed;
  view_.reset();
  const bool can_tie = std::fmod(game.komi().points(), 1) == 0;
  tie_break_ = Score{can_tie && rules_.ties == Ties::black ? 0.5 : 0};
  root_ = {FastBoard{game, to_move}, head_start(game),
           game.has_just_passed(opponent(to_move)) ? 1 : 0, true};
  return_to_root();
}

void NetworkEvaluator::return_to_root() {
  line_ = root_;
  outputs_.reset();
}

void NetworkEvaluator::play(Point move) {
  Position& position = *line_;
  if (!move.is_pass() && pays_for_stones(rules_)) {
    position.head_start += Score{-sign(position.board.to_move())};
  }
  position.passes = move.is_pass() ? position.passes + 1 : 0;
  position.is_root = false;
  position.board.play(move);
  outputs_.reset();
}

// By the seed, so the network's errors differ from search to search.
int NetworkEvaluator::symmetry_for(const NetworkInputs& inputs) const {
  const std::uint64_t choice = view_ ? static_cast<std::uint64_t>(*view_) : inputs.digest ^ seed_;
  return static_cast<int>(scramble(choice) % kSymmetries);
}

const NetworkOutputs& NetworkEvaluator::outputs() {
  if (!outputs_) {
    // It has never seen a game that is over, so it is asked as if nobody had passed.
    const NetworkInputs& inputs = encoder_.encode(board(), rules_, line_->passes == 1);
    outputs_ = cache_->find_or_run(inputs, symmetry_for(inputs), inference_);
  }
  return *outputs_;
}

void NetworkEvaluator::policy(std::span<WeightedMove> moves, const OutOfTime& out_of_time) {
  const BoardSize size = board().size();
  outputs();
  const NetworkInputs& inputs = encoder_.inputs();
  // The priors that users see, and that matter most, are the mean over all symmetries.
  const int first = symmetry_for(inputs);
  std::vector<OutputCache::Outputs> looks;
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    if (symmetry == first) {
      looks.push_back(outputs_);
    } else if (line_->is_root && !(out_of_time && out_of_time())) {
      looks.push_back(cache_->find_or_run(inputs, symmetry, inference_));
    }
  }
  for (auto& [move, logit] : moves) {
    const int index = policy_index(size, move);
    logit = -ladder_penalty(inputs, board(), move);
    for (const OutputCache::Outputs& look : looks) {
      logit += look->policy_logits[index] / static_cast<float>(looks.size());
    }
  }
  softmax(moves);
}

Evaluation NetworkEvaluator::evaluate() {
  if (line_->passes >= 2) return evaluate_finished_game();
  const NetworkOutputs& seen = outputs();
  const Score lead = lead_of(board().to_move(), seen.board_lead) + line_->head_start;
  return uncertain(lead, seen.volatility, seen.lead_error, tie_break_);
}

// The board is counted as it stands, so a region that is left open is nobody's. The network only
// says which stones are dead, and which eyes lie in seki.
Evaluation NetworkEvaluator::evaluate_finished_game() {
  if (rules_.dead_stones == DeadStones::stay) {
    const Score lead =
        line_->head_start + Score{balance(owners_as_it_stands(board(), rules_.scoring))};
    return {outcome(rules_, Color::black, lead), lead, kWinRateError, Score{}};
  }
  const Points points = board().size().points();
  const Ownership expected = ownership();
  PointMap<bool> dead{};
  for (const Point point : points) {
    dead[point] = is_stone(board()[point]) &&
                  expected.of(color_of(board()[point]), point) < Evidence::kDeadBelow;
  }
  Owners owners = owners_as_it_stands(board(), rules_.scoring, dead);
  for (const Point point : points) {
    const bool is_sure = static_cast<float>(owners[point]) * expected.black[point] > kSureOwnership;
    if (!is_sure && !is_stone(board()[point])) owners[point] = 0;
  }
  return uncertain(line_->head_start + Score{balance(owners)}, Score{}, outputs().lead_error,
                   tie_break_);
}

Ownership NetworkEvaluator::ownership() { return ownership_in(outputs(), board()); }

Ownership NetworkEvaluator::guess_ownership(const Board& stones, const Rules& rules, Color first) {
  outputs_.reset();  // The encoder is about to forget their inputs.
  const FastBoard position{stones, first};
  const NetworkInputs& inputs = encoder_.encode(position, rules, false);
  return ownership_in(*cache_->find_or_run(inputs, 0, inference_), position);
}

}  // namespace ponnuki
