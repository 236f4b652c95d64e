#pragma once

#include "evaluation/evaluator.hpp"
#include "solver/life_solver.hpp"

namespace ponnuki {

// For a group that has too much room for a proof: a tree search among the points near it, which
// cares only for who the evaluator expects to own its stones.
Solution search_locally(const Game& game, const Points& group, Color first, Evaluator& evaluator,
                        Allowance& allowance);

// What a look of the network costs, in nodes of a proof.
inline int nodes_of_evaluation(BoardSize size) { return size.area() * 3 / 2; }

}  // namespace ponnuki
