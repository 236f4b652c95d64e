#pragma once

#include "rules/point.hpp"

namespace ponnuki {

inline constexpr int kSymmetries = 8;

struct Offset {
  int right;
  int up;

  constexpr Point from(Point point) const { return point.shifted(right, up); }
  bool operator==(const Offset&) const = default;
};

// One of the board's turns and reflections; 0 changes nothing.
constexpr Offset transformed(Offset offset, int symmetry) {
  if ((symmetry & 1) != 0) offset.right = -offset.right;
  if ((symmetry & 2) != 0) offset.up = -offset.up;
  return (symmetry & 4) != 0 ? Offset{offset.up, offset.right} : offset;
}

}  // namespace ponnuki
