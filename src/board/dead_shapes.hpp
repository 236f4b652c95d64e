#pragma once

#include "board/fast_board.hpp"

namespace ponnuki {

inline constexpr int kLargestDeadShape = 6;

// Connected points, with room for one too many.
using EyeSpace = StaticVector<Point, kLargestDeadShape + 1>;

// The one point that decides whether an eye space of this shape makes two eyes, or kPass.
Point vital_point(const EyeSpace& shape, BoardSize size);

// Whether an eye space of this shape is worth one eye when the attacker moves first.
bool is_dead_shape(const EyeSpace& shape, BoardSize size);

bool is_bent_four_in_corner(const EyeSpace& shape, BoardSize size);

}  // namespace ponnuki
