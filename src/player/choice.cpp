#include "player/choice.hpp"

#include <cfloat>
#include <cmath>

namespace ponnuki {
namespace {

// With a larger error than this, a win rate is no ground for overruling the judgement.
constexpr double kErrorToOverrule = 0.2;

// An evaluator's bias, which no number of visits removes. Where a stone in settled ground costs a
// point over a pass that wins, more is allowed for fears and hopes that are unfounded.
struct Bias {
  double win_rate;
  Score lead;
};
constexpr Bias kBias{0.03, Score{2}};
constexpr Bias kBiasAtACost{0.25, Score{6}};

constexpr float kLikelyForPerson = 0.1F;

constexpr Score kLeastHopelessMargin{2};

// Of the board: settled ground that counts as open, because people overlook things to the last.
constexpr double kShareOfOversights = 0.1;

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
  const bool spends_a_point =
      ending.stones_cost_points && natural.move.is_pass() && natural.win_rate >= 0.5;
  const Bias& bias = spends_a_point ? kBiasAtACost : kBias;
  const Score lead_error{std::hypot(move.lead_error.points(), natural.lead_error.points())};
  const double error = std::hypot(move.win_rate_error, natural.win_rate_error);
  // In a game that is lost either way, a higher win rate only hopes for a blunder. A draw is 0.5.
  const bool is_worth_hoping =
      move.win_rate + move.win_rate_error >= 0.5 || !natural.move.is_pass();
  return (is_worth_hoping && move.win_rate - natural.win_rate > bias.win_rate + error) ||
         move.lead - natural.lead > bias.lead + lead_error;
}

}  // namespace

Choice choose(const Analysis& analysis, const std::optional<Ending>& ending) {
  const auto is_natural = [&](const Candidate& candidate) {
    return !ending || contains(ending->natural, candidate.move);
  };
  // The search guesses the dead stones after a pass, so it may be wrong that the count is won.
  const bool is_misled = ending && ending->outcome_of_pass == 0 && analysis.best().move.is_pass() &&
                         analysis.best().win_rate > 0.5 && analysis.candidates.size() > 1;
  const Candidate& best = analysis.candidates[is_misled ? 1 : 0];
  if (is_natural(best)) return {best, Reason::best};

  const Candidate& natural = *std::ranges::find_if(analysis.candidates, is_natural);
  const std::optional<Candidate> rival = known_figures(natural, *ending);
  const bool is_read = best.win_rate_error <= kErrorToOverrule;
  if (is_read && (ending->is_invaded || !ending->settled[best.move])) return {best, Reason::best};
  const bool saves_the_game = best.win_rate > 0.5 && (rival ? rival->win_rate < 0.5 : is_read);
  if (saves_the_game || (is_read && rival && gains_beyond_error(best, *rival, *ending))) {
    return {best, Reason::gainful};
  }
  return {natural, Reason::natural};
}

void guide(std::span<WeightedMove> moves, const Analysis& analysis, double guidance) {
  // Until a move has been read, the opinion of it is its prior.
  const auto opinion = [](const Candidate& one) { return one.prior + std::max(one.visits - 1, 0); };
  const double highest = opinion(std::ranges::max(analysis.candidates, {}, opinion));
  float total = 0;
  for (auto& [move, chance] : moves) {
    if (const std::optional<Candidate> known = analysis.find(move)) {
      chance *= static_cast<float>(std::pow(opinion(*known) / highest, guidance));
    }
    total += chance;
  }
  for (WeightedMove& move : moves) move.prior /= std::max(total, FLT_MIN);
}

Point draw(std::vector<WeightedMove> moves, Point last, const std::optional<Ending>& ending,
           const Imitation& imitation, Random random) {
  std::erase_if(moves, [&](WeightedMove one) {
    return one.move.is_pass() ||
           (ending && one.prior < kLikelyForPerson && !contains(ending->natural, one.move));
  });
  const WeightedMove first = std::ranges::max(moves, {}, &WeightedMove::prior);
  if (first.prior == 0 || first.prior > imitation.obvious) return first.move;
  std::erase_if(moves, [&](WeightedMove one) {
    return one.prior == 0 || one.prior < imitation.least_share * first.prior;
  });
  const auto drawn_at = [&](double temperature) {
    std::vector<float> weights;
    weights.reserve(moves.size());
    for (const WeightedMove& one : moves) {
      weights.push_back(static_cast<float>(std::pow(one.prior, 1 / temperature)));
    }
    return moves[random.weighted(weights)].move;
  };
  const bool answers = is_nearby(drawn_at(1), last);
  std::erase_if(moves, [&](WeightedMove one) { return is_nearby(one.move, last) != answers; });
  return drawn_at(imitation.temperature);
}

bool is_lost(const Analysis& analysis, BoardSize size, const Strength& strength,
             double resign_below) {
  double open_points = kShareOfOversights * size.area();
  for (const Point point : size.points()) {
    open_points += 1 - std::abs(analysis.ownership.black[point]);
  }
  const Score margin =
      std::max(kLeastHopelessMargin, Score{strength.tenacity * std::sqrt(open_points)});
  return analysis.best().win_rate < resign_below && analysis.best().lead < -margin;
}

}  // namespace ponnuki
