#pragma once

#include "coach/finding.hpp"
#include "coach/inquiry.hpp"

// Findings for the mistakes in which no stones are won or lost.
namespace ponnuki {

// Along the first or second line, under the opponent's stones.
std::optional<Finding> crawl(const Board& board, const Comparison& comparison);

// What the better move would have done, and the sizes of both if they lie far apart.
std::vector<Finding> measured_faults(const Board& board, const Comparison& comparison,
                                     const std::vector<Stake>& stakes, const Proofs& proofs);

}  // namespace ponnuki
