#pragma once

#include <string>

#include "solver/solver.hpp"

namespace ponnuki {

// For people, a line each: what the move achieves, whether that is proved, and any main line.
std::string describe(const Problem& problem);

}  // namespace ponnuki
