#include "player/strength.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace ponnuki {
namespace {

// On 9x9 and on 19x19, whose ranks are those of different servers.
struct BySize {
  double small;
  double large;

  double on(BoardSize size) const {
    return std::lerp(small, large, std::clamp((std::sqrt(size.area()) - 9) / (19 - 9), 0.0, 1.0));
  }
};

struct Knot {
  Rank rank;
  BySize temperature;
  BySize guidance;
  BySize least_share;
  double obvious;
  int visits;
  double tenacity;
};

// Fitted to people's games and to matches; see docs/ranks.md. Ranks between them are a blend.
constexpr std::array kKnots{
    Knot{Rank::kyu(40), {30, 30}, {0, 0}, {0.0001, 0.0001}, 0.65, 1, 9},
    Knot{Rank::kyu(35), {6, 6}, {0, 0}, {0.0005, 0.0005}, 0.65, 1, 9},
    Knot{Rank::kyu(30), {2.2, 2.2}, {0, 0}, {0.002, 0.002}, 0.65, 1, 8},
    Knot{Rank::kyu(25), {1.75, 1.7}, {0, 0}, {0.002, 0.003}, 1, 1, 8},
    Knot{Rank::kyu(20), {1.4, 1.45}, {0, 0}, {0.006, 0.006}, 1, 1, 7},
    Knot{Rank::kyu(15), {1.05, 1.16}, {0, 0}, {0.01, 0.005}, 1, 1, 6},
    Knot{Rank::kyu(10), {1, 1.03}, {0.08, 0}, {0.01, 0.004}, 1, 1, 5},
    Knot{Rank::kyu(5), {1, 1}, {0.22, 0.14}, {0.01, 0.01}, 1, 1, 4},
    Knot{Rank::dan(1), {1, 1}, {0.7, 0.48}, {0.01, 0.01}, 1, 1, 3},
    Knot{Rank::dan(3), {1, 1}, {0.9, 0.75}, {0.01, 0.01}, 1, 2, 2.5},
};

// Beyond the last knot the search plays alone, with so many visits for each further rank.
constexpr std::array kVisitsOfSearch{4, 7, 18};

constexpr std::array<Rank, kStrongestLevel> kRanksOfLevels{
    Rank::kyu(39), Rank::kyu(35), Rank::kyu(30), Rank::kyu(12), Rank::kyu(8),
    Rank::kyu(3),  Rank::dan(3),  Rank::dan(4),  Rank::dan(5),  Rank::dan(6)};

}  // namespace

Strength strength_of(Rank rank, BoardSize size) {
  if (rank > kKnots.back().rank) return {kVisitsOfSearch.at(rank - kKnots.back().rank - 1)};
  const auto* upper =
      std::ranges::lower_bound(kKnots.begin() + 1, kKnots.end(), rank, {}, &Knot::rank);
  const auto* lower = upper - 1;
  const double share = static_cast<double>(rank - lower->rank) / (upper->rank - lower->rank);
  const auto blend = [&](auto Knot::*member) {
    return std::lerp(static_cast<double>(lower->*member), upper->*member, share);
  };
  const auto blend_on_board = [&](BySize Knot::*member) {
    return std::lerp((lower->*member).on(size), (upper->*member).on(size), share);
  };
  return {static_cast<int>(std::lround(blend(&Knot::visits))),
          Imitation{rank, blend_on_board(&Knot::temperature), blend_on_board(&Knot::least_share),
                    blend(&Knot::obvious), blend_on_board(&Knot::guidance)},
          blend(&Knot::tenacity)};
}

Rank rank_of_level(int level) { return kRanksOfLevels.at(level - kWeakestLevel); }

int nearest_level(Rank rank) {
  const auto gap = [&](Rank of_level) { return std::abs(of_level - rank); };
  return kWeakestLevel + static_cast<int>(std::ranges::min_element(kRanksOfLevels, {}, gap) -
                                          kRanksOfLevels.begin());
}

}  // namespace ponnuki
