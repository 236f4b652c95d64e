#pragma once

#include <string>

#include "solver/solver.hpp"

namespace ponnuki {

// For people, a line each: what the move achieves, whether that is proved, any main line, the
// stones that are meant if they are only part of a group, and each refutation.
std::string describe(const Problem& problem);

}  // namespace ponnuki
