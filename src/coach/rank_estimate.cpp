#include "coach/rank_estimate.hpp"

#include <fmt/core.h>

#include <cfloat>
#include <cmath>
#include <numeric>

namespace ponnuki {
namespace {

constexpr int kLeastMoves = 15;

// A game's moves are not independent, so in a long one each counts for less than one.
// `ponnuki-lab ranks` tells whether the ranges are honest.
double weight_of_move(BoardSize size) { return std::min(4 / std::sqrt(size.area()), 1.0); }

// In ranks: how far a person's style differs from that of their rank, in however many games.
constexpr double kDeviationOfStyle = 1.5;

// A few people play far from their rank, so the middle half of the chances is the better guide.
constexpr double kDeviationOfMiddleHalf = 0.5;

// Of a bell curve, four fifths lie within so many deviations.
constexpr double kDeviationsOfRange = 1.28;

Rank nearest_rank(double steps) {
  return std::clamp(Rank::from_steps(static_cast<int>(std::lround(steps))), Rank::kyu(Rank::kKyus),
                    Rank::dan(Rank::kDans));
}

}  // namespace

Rank RankEstimate::rank() const { return nearest_rank(mean); }
Rank RankEstimate::lowest() const { return nearest_rank(mean - kDeviationsOfRange * deviation); }
Rank RankEstimate::highest() const { return nearest_rank(mean + kDeviationsOfRange * deviation); }

RankEvidence::RankEvidence(Game game, Color color, HumanPolicy& people, int first_move) {
  std::vector<Rank> ranks;
  ranks.reserve(kRanks);
  for (int knot = 0; knot < kRanks; ++knot) {
    ranks.push_back(Rank::from_steps(knot * Network::kRanksOfKnot));
  }
  while (game.move_count() > first_move) {
    const Move move =
        *std::find_if(game.steps().rbegin(), game.steps().rend(), [](const Step& step) {
           return step.move.has_value();
         })->move;
    game.undo();
    // Passes say more about the rules and the server than about the player, and a side that moves
    // twice running is placing stones.
    const bool is_placed = game.recent_move() && game.recent_move()->color == color;
    if (move.color != color || move.point.is_pass() || is_placed || !game.is_legal(move)) continue;
    const std::vector<float> chances = people.chances_of(game, move, ranks);
    for (int knot = 0; knot < kRanks; ++knot) {
      log_likelihoods[knot] +=
          weight_of_move(game.size()) * std::log(std::max(chances[knot], FLT_MIN));
    }
    ++moves;
  }
}

RankEvidence& RankEvidence::operator+=(const RankEvidence& other) {
  for (int knot = 0; knot < kRanks; ++knot) log_likelihoods[knot] += other.log_likelihoods[knot];
  moves += other.moves;
  return *this;
}

std::optional<RankEstimate> RankEvidence::estimate() const {
  if (moves < kLeastMoves) return std::nullopt;
  const double highest = std::ranges::max(log_likelihoods);
  std::vector<double> chance_up_to;  // Each rank.
  for (int steps = 0; steps <= (kRanks - 1) * Network::kRanksOfKnot; ++steps) {
    const int knot = std::min(steps / Network::kRanksOfKnot, kRanks - 2);
    const double share = static_cast<double>(steps) / Network::kRanksOfKnot - knot;
    chance_up_to.push_back(
        std::exp(std::lerp(log_likelihoods[knot], log_likelihoods[knot + 1], share) - highest));
  }
  std::partial_sum(chance_up_to.begin(), chance_up_to.end(), chance_up_to.begin());
  const auto quantile = [&](double share) {
    const auto found = std::ranges::lower_bound(chance_up_to, share * chance_up_to.back());
    return static_cast<double>(found - chance_up_to.begin());
  };
  const double deviation = kDeviationOfMiddleHalf * (quantile(0.75) - quantile(0.25));
  return RankEstimate{quantile(0.5), std::hypot(deviation, kDeviationOfStyle)};
}

std::string to_string(const std::optional<RankEstimate>& estimate) {
  if (!estimate) return fmt::format("unknown (it takes at least {} moves to tell)", kLeastMoves);
  return fmt::format("{} ({} to {})", to_string(estimate->rank()), to_string(estimate->lowest()),
                     to_string(estimate->highest()));
}

}  // namespace ponnuki
