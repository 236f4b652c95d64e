#pragma once

#include <vector>

#include "rules/point.hpp"

namespace ponnuki {

// `start` and every point joined to it through points that `belongs` accepts, which must refuse
// the border. Points that are already `seen` are left out, and the rest are marked.
template <typename Predicate>
Points flood(Point start, const Predicate& belongs, PointMap<bool>& seen) {
  Points region{start};
  seen[start] = true;
  for (std::size_t next = 0; next < region.size(); ++next) {
    for (const Point neighbour : region[next].neighbours()) {
      if (seen[neighbour] || !belongs(neighbour)) continue;
      seen[neighbour] = true;
      region.push_back(neighbour);
    }
  }
  return region;
}

// The connected regions of the points on the board that `belongs` accepts.
template <typename Predicate>
std::vector<Points> regions(BoardSize size, const Predicate& belongs) {
  const auto inside = [&](Point point) { return size.contains(point) && belongs(point); };
  std::vector<Points> found;
  PointMap<bool> seen{};
  for (const Point point : size.points()) {
    if (!seen[point] && belongs(point)) found.push_back(flood(point, inside, seen));
  }
  return found;
}

// The neighbours of `region` that `wanted` accepts, each once.
template <typename Predicate>
Points adjacent(const Points& region, const Predicate& wanted) {
  Points found;
  PointMap<bool> seen{};
  for (const Point point : region) {
    for (const Point neighbour : point.neighbours()) {
      if (!seen[neighbour] && wanted(neighbour)) found.push_back(neighbour);
      seen[neighbour] = true;
    }
  }
  return found;
}

}  // namespace ponnuki
