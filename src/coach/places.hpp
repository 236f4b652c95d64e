#pragma once

#include <string>

#include "evaluation/ownership.hpp"

namespace ponnuki {

// "in the upper left corner", "on the right side" or "in the centre".
std::string place_name(BoardSize size, Point point);

// Where `color` loses most in going from one ownership to the other. None if no place stands out.
std::optional<Point> place_of_loss(BoardSize size, Color color, const Ownership& from,
                                   const Ownership& to);

// In moves of a king.
inline int distance(Point one, Point other) {
  return std::max(std::abs(one.column() - other.column()), std::abs(one.row() - other.row()));
}

}  // namespace ponnuki
