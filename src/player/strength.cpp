#include "player/strength.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace ponnuki {
namespace {

struct Knot {
  Rank rank;
  double temperature;
  double least_share;
  double obvious;
  double guidance;
  int visits;
  double hopeless_share;
};

// Fitted to people's losses and to matches; see docs/ranks.md. Ranks between them are a blend.
constexpr std::array kKnots{
    Knot{Rank::kyu(40), 30, 0.0001, 0.65, 0, 1, 0.3},
    Knot{Rank::kyu(35), 6, 0.0005, 0.65, 0, 1, 0.3},
    Knot{Rank::kyu(30), 2.2, 0.002, 0.65, 0, 1, 0.25},
    Knot{Rank::kyu(25), 1.6, 0.004, 1, 0, 1, 0.25},
    Knot{Rank::kyu(20), 1.4, 0.006, 1, 0, 1, 0.2},
    Knot{Rank::kyu(15), 1.05, 0.01, 1, 0, 1, 0.15},
    Knot{Rank::kyu(10), 1, 0.01, 1, 0.08, 1, 0.1},
    Knot{Rank::kyu(5), 1, 0.01, 1, 0.27, 1, 0.05},
    Knot{Rank::dan(1), 1, 0.01, 1, 0.68, 1, 0},
    Knot{Rank::dan(3), 1, 0.01, 1, 0.9, 2, 0},
};

// Beyond the last knot the search plays alone, with so many visits for each further rank.
constexpr std::array kVisitsOfSearch{4, 7, 18};

constexpr std::array<Rank, kStrongestLevel> kRanksOfLevels{
    Rank::kyu(39), Rank::kyu(35), Rank::kyu(30), Rank::kyu(12), Rank::kyu(6),
    Rank::kyu(3),  Rank::dan(3),  Rank::dan(4),  Rank::dan(5),  Rank::dan(6)};

}  // namespace

Strength strength_of(Rank rank) {
  if (rank > kKnots.back().rank) return {kVisitsOfSearch.at(rank - kKnots.back().rank - 1)};
  const auto* upper =
      std::ranges::lower_bound(kKnots.begin() + 1, kKnots.end(), rank, {}, &Knot::rank);
  const auto* lower = upper - 1;
  const double share = static_cast<double>(rank - lower->rank) / (upper->rank - lower->rank);
  const auto blend = [&](auto Knot::*member) {
    return std::lerp(static_cast<double>(lower->*member), upper->*member, share);
  };
  return {static_cast<int>(std::lround(blend(&Knot::visits))),
          Imitation{rank, blend(&Knot::temperature), blend(&Knot::least_share),
                    blend(&Knot::obvious), blend(&Knot::guidance)},
          blend(&Knot::hopeless_share)};
}

Rank rank_of_level(int level) { return kRanksOfLevels.at(level - kWeakestLevel); }

int nearest_level(Rank rank) {
  const auto gap = [&](Rank of_level) { return std::abs(of_level - rank); };
  return kWeakestLevel + static_cast<int>(std::ranges::min_element(kRanksOfLevels, {}, gap) -
                                          kRanksOfLevels.begin());
}

}  // namespace ponnuki
