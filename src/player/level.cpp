#include "player/level.hpp"

namespace ponnuki {
namespace {

struct Level {
  int playouts;
  Whim whim;
};

// The first levels play on sight. The others read ever further, and are ever less whimsical.
constexpr std::array<Level, kStrongestLevel> kLevels{{
    {1, {4.0F, 0.02F}},
    {1, {1.2F, 0.03F}},
    {1, {0.6F, 0.05F}},
    {12, {0.4F, 0.1F}},
    {40, {0.3F, 0.1F}},
    {100, {0.2F, 0.1F}},
    {240, {}},
    {600, {}},
    {1600, {}},
    {5000, {}},
}};

}  // namespace

void set_level(SearchTask& task, int level) {
  const Level& chosen = kLevels[level - kWeakestLevel];
  task.budget = {.playouts = chosen.playouts, .longest = task.budget.longest};
  task.whim = chosen.whim;
  task.threads = 1;
}

}  // namespace ponnuki
