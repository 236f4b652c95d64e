#include "lab/match/elo.hpp"

#include <cmath>

namespace ponnuki::lab {
namespace {

double expected_win_rate(double gain) { return 1 / (1 + std::pow(10, -gain / 400)); }

}  // namespace

Interval win_rate_interval(const Tally& tally) {
  constexpr double kZ = 1.96;
  const double games = tally.games();
  const double rate = tally.win_rate();
  const double centre = rate + kZ * kZ / (2 * games);
  const double radius = kZ * std::sqrt((rate * (1 - rate) + kZ * kZ / (4 * games)) / games);
  const double scale = 1 + kZ * kZ / games;
  return {rate == 0 ? 0 : (centre - radius) / scale, rate == 1 ? 1 : (centre + radius) / scale};
}

double elo(double win_rate) { return 400 * (std::log10(win_rate) - std::log10(1 - win_rate)); }

double Sprt::log_likelihood_ratio(const Tally& tally) const {
  const double low = expected_win_rate(bounds_.low);
  const double high = expected_win_rate(bounds_.high);
  return (tally.wins + tally.draws / 2.0) * std::log(high / low) +
         (tally.losses + tally.draws / 2.0) * std::log((1 - high) / (1 - low));
}

Sprt::Verdict Sprt::verdict(const Tally& tally) const {
  const double threshold = std::log(0.95 / 0.05);
  const double ratio = log_likelihood_ratio(tally);
  if (std::abs(ratio) < threshold) return Verdict::undecided;
  return ratio > 0 ? Verdict::high : Verdict::low;
}

}  // namespace ponnuki::lab
