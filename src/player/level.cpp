#include "player/level.hpp"

namespace ponnuki {
namespace {

struct Level {
  int playouts;
  Whim whim;
};

// The first levels play on sight. The others read ever further, and are ever less whimsical.
constexpr std::array<Level, kStrongestLevel> kLevels{{
    {1, {8.0F, 0.001F}},
    {1, {4.0F, 0.005F}},
    {1, {2.2F, 0.018F}},
    {1, {1.0F, 0.03F}},
    {4, {0.45F, 0.08F}},
    {18, {0.3F, 0.1F}},
    {120, {}},
    {380, {}},
    {1100, {}},
    {3300, {}},
}};

}  // namespace

void set_level(SearchTask& task, int level) {
  const Level& chosen = kLevels[level - kWeakestLevel];
  task.budget = {.playouts = chosen.playouts, .longest = task.budget.longest};
  task.whim = chosen.whim;
  task.threads = 1;
}

}  // namespace ponnuki
