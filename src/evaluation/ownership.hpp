#pragma once

#include "rules/point.hpp"

namespace ponnuki {

// Who is expected to have each point at the end of the game.
struct Ownership {
  PointMap<float> black{};

  // From -1, surely the opponent's, to 1, surely `color`'s.
  double of(Color color, Point point) const {
    return static_cast<float>(sign(color)) * black[point];
  }
  double mean(Color color, const Points& points) const {
    double sum = 0;
    for (const Point point : points) sum += of(color, point);
    return sum / static_cast<double>(points.size());
  }
};

// The mean of many estimates.
class MeanOwnership {
 public:
  void add(const Ownership& sample, BoardSize size);
  void add(const MeanOwnership& other);
  Ownership value() const;

 private:
  PointMap<double> sums_{};
  int samples_ = 0;
};

}  // namespace ponnuki
