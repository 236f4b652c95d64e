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

// A whole-number distance whose circles are nearly round: 2 beside, 3 diagonal, 4 a jump.
constexpr int distance(Offset offset) {
  const int across = offset.right < 0 ? -offset.right : offset.right;
  const int along = offset.up < 0 ? -offset.up : offset.up;
  return across + along + std::max(across, along);
}

constexpr Offset offset_between(Point from, Point to) {
  return {to.column() - from.column(), to.row() - from.row()};
}

}  // namespace ponnuki
