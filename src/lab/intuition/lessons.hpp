#pragma once

#include "base/random.hpp"
#include "lab/intuition/learner.hpp"

namespace ponnuki::lab {

// Solves a run of problems in this region, each made from the last by a move of the side that lost
// it, and appends positions from the proofs.
void collect_lessons(const Board& board, const Region& region, const Intuition& intuition,
                     Random& random, std::vector<Lesson>& lessons);

}  // namespace ponnuki::lab
