#include "player/level.hpp"

namespace ponnuki {
namespace {

struct Level {
  int playouts;
  Sampling sampling;
};

// The first levels play on sight. The others read ever further, and are ever less whimsical.
constexpr std::array<Level, kStrongestLevel> kLevels{{
    {1, {8.0F, 0.001F, 0.96F}},
    {1, {4.0F, 0.004F, 0.93F}},
    {1, {1.9F, 0.02F, 0.86F}},
    {1, {0.55F, 0.08F, 0.5F}},
    {28, {0.15F, 0.1F, 0.5F}},
    {130, {}},
    {380, {}},
    {1000, {}},
    {2600, {}},
    {7000, {}},
}};

}  // namespace

void set_level(SearchTask& task, int level) {
  const Level& chosen = kLevels[level - kWeakestLevel];
  task.budget = {.playouts = chosen.playouts, .longest = task.budget.longest};
  task.sampling = chosen.sampling;
  task.threads = 1;
}

}  // namespace ponnuki
