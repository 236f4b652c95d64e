#pragma once

#include "search/search.hpp"

namespace ponnuki {

inline constexpr int kWeakestLevel = 1;
inline constexpr int kStrongestLevel = 10;

// Turns a task into one of this fixed strength. It keeps the task's hard time limit.
void set_level(SearchTask& task, int level);

}  // namespace ponnuki
