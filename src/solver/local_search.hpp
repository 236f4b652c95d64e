#pragma once

#include "search/search.hpp"
#include "solver/allowance.hpp"
#include "solver/fight.hpp"
#include "solver/frame.hpp"

namespace ponnuki {

// What the evaluator makes of the fight over one group, seen in a frame.
class LocalSearch {
 public:
  LocalSearch(const Game& game, Points group, Evaluator& evaluator);

  // The best first, by a tree search among the points near the group. A win rate says how much of
  // the group the side expects to own. None if the allowance is too small to look at any.
  std::vector<Candidate> likely_moves(Color first, Allowance& allowance);

  // Mixes the policy after this line into the branches' merits.
  void advise(Color first, std::span<const Point> line, std::span<Branch> branches,
              Allowance& allowance);

 private:
  const Game& game_;
  Points group_;
  Frame frame_;
  Evaluator& evaluator_;
};

}  // namespace ponnuki
