#pragma once

#include "solver/region.hpp"

namespace ponnuki {

// What reading all of a board's long races may take.
inline constexpr int kNodesOfRaces = 200'000;

// No evaluator can count a long race, and it may be sure of the wrong side. So these are found by
// their shape alone: a region for each large chain with room for one eye at most that is shut in
// with another such, the largest first.
struct LongRace {
  Region region;
  Points rival;
};
std::vector<LongRace> long_races(const Board& board, const Evidence& evidence);

}  // namespace ponnuki
