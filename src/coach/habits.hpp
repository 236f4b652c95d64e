#pragma once

#include "coach/finding.hpp"

namespace ponnuki {

// A kind of mistake as a teacher would file it. Several kinds of finding may be one habit.
struct Habit {
  std::string_view title;
  std::string_view advice;
  std::string_view task;  // Of a problem that is made from it.
};

// None for a mistake without a reason.
const Habit* habit_in(const Critique& critique);

}  // namespace ponnuki
