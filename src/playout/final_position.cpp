#include "playout/final_position.hpp"

namespace ponnuki {

FinalGroup::FinalGroup(const FastBoard& end, Point start, PointMap<bool>& seen) {
  const int owner = final_owner(end, start);
  points.push_back(start);
  seen[start] = true;
  for (int next = 0; next < points.size(); ++next) {
    eyes += end[points[next]] == Cell::empty ? 1 : 0;
    for (const Point near : points[next].neighbours()) {
      if (seen[near] || end[near] == Cell::edge) continue;
      const int other = final_owner(end, near);
      in_seki |= other == 0;
      if (other != owner) continue;
      seen[near] = true;
      points.push_back(near);
    }
  }
}

}  // namespace ponnuki
