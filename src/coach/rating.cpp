#include "coach/rating.hpp"

#include <cmath>

#include "rules/count.hpp"

namespace ponnuki {
namespace {

constexpr RankEstimate kStranger{Rank::kyu(15).steps(), 8};

// Beyond these Ponnuki cannot follow, and a long streak must not take as long to undo.
constexpr double kLowestRating = Rank::kyu(30).steps();
constexpr double kHighestRating = Rank::dan(3).steps();

// A rank more raises the logarithm of the odds of winning by this, as in Ponnuki's own ladder.
constexpr double kLogOddsOfRank = 0.3;

// In ranks, from one game to the next. People learn.
constexpr double kDrift = 0.6;
constexpr double kLeastChange = 0.2;

// Moves can look stronger or weaker than they are, game after game. So once there are results,
// each game's look counts for less: its deviation grows by so many ranks.
constexpr double kDoubtOfLook = 1;

double square(double number) { return number * number; }

// Kalman's filter.
RankEstimate combined(RankEstimate known, RankEstimate seen) {
  const double gain = square(known.deviation) / (square(known.deviation) + square(seen.deviation));
  return {std::lerp(known.mean, seen.mean, gain), known.deviation * std::sqrt(1 - gain)};
}

// Glickman's step.
RankEstimate after_result(RankEstimate known, const RatedGame& game) {
  const double expected = 1 / (1 + std::exp(kLogOddsOfRank * (game.opponent - known.mean)));
  // As if the game were even, or a surprise would throw an uncertain rating far past the truth.
  const double variance = 1 / (1 / square(known.deviation) + square(kLogOddsOfRank) / 4);
  return {known.mean + variance * kLogOddsOfRank * (game.outcome - expected), std::sqrt(variance)};
}

}  // namespace

RankEstimate rating_after(std::span<const RatedGame> games,
                          const std::optional<RankEstimate>& play) {
  RankEstimate rating = kStranger;
  double doubt = 0;
  for (const RatedGame& game : games) {
    const double before = rating.mean;
    rating.deviation = std::hypot(rating.deviation, kDrift);
    if (game.play) {
      rating = combined(rating, {game.play->mean, game.play->deviation + doubt});
      doubt += kDoubtOfLook;
    }
    rating = after_result(rating, game);
    if (game.outcome == 1) rating.mean = std::max(rating.mean, before + kLeastChange);
    if (game.outcome == 0) rating.mean = std::min(rating.mean, before - kLeastChange);
    rating.mean = std::clamp(rating.mean, kLowestRating, kHighestRating);
  }
  if (play) rating = combined(rating, {play->mean, play->deviation + doubt});
  rating.mean = std::clamp(rating.mean, kLowestRating, kHighestRating);
  return rating;
}

// A stone is worth two komis, and one rank on 19x19. On a smaller board it is worth more ranks.
double ranks_of_advantage(const Game& game, Color color) {
  const double stone = 2 * kChinese.komi.points();
  const Score given = game.komi() + handicap_bonus(game.rules(), game.handicap());
  const double stones =
      std::max(game.handicap() - 1, 0) + (game.rules().komi - given).points() / stone;
  return sign(color) * stones * BoardSize::square(19).area() / game.size().area();
}

}  // namespace ponnuki
