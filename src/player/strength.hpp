#pragma once

#include <optional>

namespace ponnuki {

// Leaves the choice among the plausible moves partly to chance, for gentle play.
struct Sampling {
  double temperature = 0;  // At 1 a move is drawn in proportion to its weight.
  double least_share = 0;  // Of the heaviest move's weight, for a move to be plausible.
  double obvious = 1;      // A move with a higher prior is never overlooked.
};

// How well to play. The default is as well as the time allows.
struct Strength {
  std::optional<int> visits = {};
  Sampling sampling = {};

  // Of the board's points: by how much a game must be lost before it is resigned. Between beginners
  // a lead changes hands easily.
  double hopeless_share = 0;

  // Whether long ladders are read out for a search that cannot follow them.
  bool reads_ladders = false;
};

inline constexpr int kWeakestLevel = 1;
inline constexpr int kStrongestLevel = 10;

// For a fresh tree search with playouts, on one thread.
Strength strength_of_level(int level);

}  // namespace ponnuki
