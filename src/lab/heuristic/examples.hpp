#pragma once

#include "base/random.hpp"
#include "lab/heuristic/learner.hpp"

namespace ponnuki::lab {

// Solves a run of problems in this region, each made from the last by a move of the side that lost
// it, and appends positions from the proofs.
void collect_examples(const Board& board, const Region& region, const Heuristic& heuristic,
                      Random& random, std::vector<Example>& examples);

}  // namespace ponnuki::lab
