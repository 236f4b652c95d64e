#pragma once

#include "coach/finding.hpp"
#include "coach/inquiry.hpp"

// Findings about stones that are captured, killed or cut.
namespace ponnuki {

// The fight that the better move would have won, and what else hangs on it.
std::vector<Finding> lost_fight(const Board& board, const Comparison& comparison,
                                const std::vector<Stake>& stakes, const Proofs& proofs);

// Of a trial that tells the moves apart.
Finding finding_of(const Board& board, const Trial& trial);

// Whether reading shows that these stones fare the same after both moves, whatever the searches
// say.
bool is_refuted(const Stake& stake, const Proofs& proofs);

}  // namespace ponnuki
