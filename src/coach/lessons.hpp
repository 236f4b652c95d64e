#pragma once

#include "coach/review.hpp"

namespace ponnuki {

// Ties each mistake that repeats an earlier one to it, ranks the rest, and keeps only the most
// telling of the good moves.
void choose_lessons(Review& review);

}  // namespace ponnuki
