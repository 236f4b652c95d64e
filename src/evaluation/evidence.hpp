#pragma once

#include <functional>

#include "evaluation/ownership.hpp"
#include "rules/board.hpp"

namespace ponnuki {

// Asked now and then by long work, which then makes do with what it has. Empty means never.
using OutOfTime = std::function<bool()>;

// What each degree of ownership is taken to mean.
struct Cutoffs {
  // A chain that lives if its owner moves first has a safety near 0, and nobody has killed it.
  double dead_below = -0.2;
  double leaning = 0.25;        // A forecast gives a side an open point.
  double territory_from = 0.6;  // A wide surrounded region is territory, and a point is settled.
  double framework_from = 0.7;  // A point that is not yet surrounded will become territory.
};

// A group that lives or dies by who moves first.
struct UnsettledGroup {
  Color color;
  Points stones;
  Point attack;
  Point defence;
};

// What an evaluator makes of an arrangement of stones. The judge needs nothing else from it.
struct Evidence {
  Ownership ownership;
  PointMap<bool> seki{};  // Ends in a group with a liberty that neither side can fill.
  Cutoffs cutoffs = {};
  std::vector<UnsettledGroup> unsettled = {};  // Only reading finds these.

  // From -1 to 1: how surely the owner of this chain keeps its points.
  double safety(const Board& board, const Points& chain) const {
    double sum = 0;
    for (const Point point : chain) sum += ownership.of(color_of(board[point]), point);
    return sum / static_cast<double>(chain.size());
  }
};

struct SurveyTask {
  enum class Effort { glance, thorough };

  Effort effort;
  OutOfTime out_of_time = {};
  std::optional<Color> first = {};  // Unless it is given, each side is as likely to move first.
};

}  // namespace ponnuki
