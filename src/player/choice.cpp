#include "player/choice.hpp"

#include <cmath>

namespace ponnuki {
namespace {

// With a larger error than these, a win rate is no ground for overruling the judgement, or for
// resigning.
constexpr double kErrorToOverrule = 0.2;
constexpr double kErrorToResign = 0.07;

// An evaluator's bias, which no number of visits removes. Where a stone in settled ground costs a
// point, more is allowed for fears and hopes that are unfounded.
struct Bias {
  double win_rate;
  Score lead;
};
constexpr Bias kBias{0.03, Score{3}};
constexpr Bias kBiasAtACost{0.25, Score{6}};

constexpr Score kLeastHopelessMargin{2};

// Until a move has been read, its weight is its prior.
double weight(const Candidate& candidate) {
  return candidate.prior + std::max(candidate.visits - 1, 0);
}

// The largest of the logarithms, after adding Gumbel noise, is a draw at that temperature.
const Candidate& sample(const std::vector<const Candidate*>& pool, const Sampling& sampling,
                        Random random) {
  if (sampling.temperature == 0) return *pool.front();
  const Candidate* drawn =
      *std::ranges::max_element(pool, {}, [](const Candidate* one) { return weight(*one); });
  if (drawn->prior > sampling.obvious) return *drawn;
  const double least_weight = weight(*drawn) * sampling.least_share;
  double highest = -HUGE_VAL;
  for (const Candidate* candidate : pool) {
    if (weight(*candidate) < least_weight) continue;
    const double noise = -std::log(-std::log(std::max(random.fraction(), 1e-7F)));
    const double score = std::log(weight(*candidate)) + sampling.temperature * noise;
    if (score <= highest) continue;
    highest = score;
    drawn = candidate;
  }
  return *drawn;
}

// The figures of a natural move, if anything is known of it. A second pass is worth its count.
std::optional<Candidate> known_figures(Candidate natural, const Ending& ending) {
  if (natural.move.is_pass() && ending.outcome_of_pass) {
    natural.win_rate = *ending.outcome_of_pass;
    natural.win_rate_error = 0;
    return natural;
  }
  return natural.visits > 0 ? std::optional{natural} : std::nullopt;
}

bool gains_beyond_error(const Candidate& move, const Candidate& natural, const Ending& ending) {
  const Bias& bias = ending.stones_cost_points ? kBiasAtACost : kBias;
  const Score lead_error{std::hypot(move.lead_error.points(), natural.lead_error.points())};
  const double error = std::hypot(move.win_rate_error, natural.win_rate_error);
  // In a game that is lost either way, a higher win rate only hopes for a blunder. A draw is 0.5.
  const bool is_worth_hoping =
      move.win_rate + move.win_rate_error >= 0.5 || !natural.move.is_pass();
  return (is_worth_hoping && move.win_rate - natural.win_rate > bias.win_rate + error) ||
         move.lead - natural.lead > bias.lead + lead_error;
}

}  // namespace

Choice choose(const Analysis& analysis, const std::optional<Ending>& ending,
              const Sampling& sampling, std::uint64_t seed) {
  const auto is_natural = [&](const Candidate& candidate) {
    return !ending || contains(ending->natural, candidate.move);
  };
  std::vector<const Candidate*> pool;
  for (const Candidate& candidate : analysis.candidates) {
    if (is_natural(candidate)) pool.push_back(&candidate);
  }
  const Candidate& natural = sample(pool, sampling, Random{seed});
  const Candidate& best = analysis.best();
  if (is_natural(best)) return {natural, &natural == &best ? Reason::best : Reason::sampled};

  const std::optional<Candidate> rival = known_figures(*pool.front(), *ending);
  const bool is_read = best.win_rate_error <= kErrorToOverrule;
  if (is_read && (ending->is_invaded || !ending->settled[best.move])) return {best, Reason::best};
  const bool saves_the_game = best.win_rate > 0.5 && (rival ? rival->win_rate < 0.5 : is_read);
  if (saves_the_game || (is_read && rival && gains_beyond_error(best, *rival, *ending))) {
    return {best, Reason::gainful};
  }
  return {natural, Reason::natural};
}

Outlook outlook(const Game& game, const Analysis& analysis, const Strength& strength,
                double resign_below) {
  const int area = game.size().area();
  const int stones = game.board().stone_count() - game.handicap();
  // The weaker player in a handicap game has yet to make the mistakes that it allows for.
  const bool is_early = stones < (gives_handicap(game, analysis.color) ? area / 2 : area / 4);

  const Candidate& best = analysis.best();
  const Score margin = std::max(kLeastHopelessMargin, Score{strength.hopeless_share * area});
  if (is_early || best.win_rate >= resign_below || best.lead >= -margin) return Outlook::playable;
  return best.win_rate_error <= kErrorToResign ? Outlook::hopeless : Outlook::may_be_hopeless;
}

}  // namespace ponnuki
