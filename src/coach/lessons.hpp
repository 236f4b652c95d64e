#pragma once

#include "coach/review.hpp"

namespace ponnuki {

// A lesson shows the first miss of a chance, unless a later one loses this many times as much.
inline constexpr double kMuchWorse = 1.5;

// Ties each mistake that repeats an earlier one to it, ranks the rest, and keeps only the most
// telling of the good moves.
void choose_lessons(Review& review);

}  // namespace ponnuki
