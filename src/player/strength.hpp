#pragma once

#include <optional>

#include "network/rank.hpp"
#include "rules/point.hpp"

namespace ponnuki {

// A move is drawn from what a person of some rank would play.
struct Imitation {
  Rank rank;
  double temperature = 1;  // Above 1, unlikely moves come more often than a person plays them.
  double least_share = 0;  // Of the likeliest move's chance, for a move to be drawn at all.
  double obvious = 1;      // A move with a higher chance is never overlooked.
  // The power of the search's opinion, by which the person's chance of a move is multiplied.
  double guidance = 0;
};

// How well to play. The default is as well as the time allows.
struct Strength {
  std::optional<int> visits = {};
  std::optional<Imitation> imitation = {};

  // A game is resigned only if it is lost by so many times the root of its open points. Between
  // beginners a lead changes hands easily.
  double tenacity = 0;
};

// The ranks that are held to people's play. The levels' scale runs on beyond both ends.
inline constexpr Rank kWeakestRank = Rank::kyu(25);
inline constexpr Rank kStrongestRank = Rank::dan(3);

inline constexpr int kWeakestLevel = 1;
inline constexpr int kStrongestLevel = 10;

// For a fresh tree search on one thread, and any rank from the first level's to the last one's.
Strength strength_of(Rank rank, BoardSize size);

Rank rank_of_level(int level);
int nearest_level(Rank rank);

}  // namespace ponnuki
