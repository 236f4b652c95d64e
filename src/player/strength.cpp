#include "player/strength.hpp"

#include <array>

namespace ponnuki {
namespace {

// The first levels play on sight. The others read ever further, and leave ever less to chance.
constexpr std::array<Strength, kStrongestLevel> kLevels{{
    {1, {8.0, 0.001, 0.96}, 0.3},
    {1, {4.0, 0.004, 0.93}, 0.3},
    {1, {1.9, 0.02, 0.86}, 0.2},
    {1, {0.55, 0.08, 0.5}, 0.2},
    {28, {0.15, 0.1, 0.5}, 0.1},
    {130},
    {380},
    {1000},
    {2600},
    {.visits = 7000, .reads_ladders = true},
}};

}  // namespace

Strength strength_of_level(int level) { return kLevels[level - kWeakestLevel]; }

}  // namespace ponnuki
