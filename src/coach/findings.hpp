#pragma once

#include "coach/finding.hpp"
#include "coach/inquiry.hpp"

namespace ponnuki {

// What is wrong with the move played, in the order of telling: never none, and at most three.
// It searches and reads nothing itself.
std::vector<Finding> findings_of(const Board& board, const Comparison& comparison,
                                 const Proofs& proofs);

}  // namespace ponnuki
