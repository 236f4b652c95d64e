#pragma once

#include <array>
#include <cmath>
#include <cstdint>

#include "rules/point.hpp"

namespace ponnuki {

// A chain's liberties as their count, sum and sum of squares, packed into one word. Adding or
// removing one is a single addition, and the last one or two can be solved for. The caller sees
// to it that no point is added twice.
class LibertySet {
 public:
  void add(Point point) { bits_ += term(point); }
  void add_if(bool wanted, Point point) { bits_ += wanted ? term(point) : 0; }
  void remove(Point point) { bits_ -= term(point); }

  int count() const { return static_cast<int>(bits_ & 0x3ff); }

  // Needs count() == 1.
  Point only() const { return Point::from_index(sum()); }

  // These need count() == 2.
  Point other_than(Point one) const { return Point::from_index(sum() - one.index()); }
  std::array<Point, 2> both() const {
    const int gap = static_cast<int>(std::sqrt(static_cast<float>(2 * squares() - sum() * sum())));
    return {Point::from_index((sum() - gap) / 2), Point::from_index((sum() + gap) / 2)};
  }

 private:
  static std::uint64_t term(Point point) {
    const std::uint64_t index = point.index();
    return 1 | index << 10 | index * index << 32;
  }
  int sum() const { return static_cast<int>(bits_ >> 10 & 0x3fffff); }
  int squares() const { return static_cast<int>(bits_ >> 32); }

  std::uint64_t bits_;
};

}  // namespace ponnuki
