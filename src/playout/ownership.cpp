#include "playout/ownership.hpp"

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

void Ownership::add(const FastBoard& end) {
  ++samples_;
  const int last = Point::at(0, end.size().rows).index();
  for (int index = Point::at(0, 0).index(); index < last; ++index) {
    const Point point = Point::from_index(index);
    balance_[point] += (end[point] == Cell::black ? 1 : 0) - (end[point] == Cell::white ? 1 : 0);
  }
  for (const Point point : end.empties()) balance_[point] += final_owner(end, point);
}

void Ownership::add(const Ownership& other) {
  samples_ += other.samples_;
  for (int index = 0; index < Point::kCount; ++index) {
    const Point point = Point::from_index(index);
    balance_[point] += other.balance_[point];
  }
}

}  // namespace ponnuki
