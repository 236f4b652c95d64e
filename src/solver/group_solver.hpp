#pragma once

#include "solver/life_solver.hpp"
#include "solver/local_search.hpp"

namespace ponnuki {

// The life of one group, by two means. A proof is exact inside its region, but takes the border on
// trust. The local search sees past the border, but misreads shapes.
class GroupSolver {
 public:
  // A diagram is set so that the side to move has a solution, which lowers the bar for finding one.
  enum class Source { game, diagram };

  // The proof is about the region's stones, which may be only some of the group that the local
  // search fights for. Without a region there is only that search. The allowance pays for advice.
  GroupSolver(const Game& game, const std::optional<Region>& region, const Points& group,
              Evaluator& evaluator, Allowance& allowance);

  Solution solve(Color first, Allowance& allowance, Source source = Source::game);

 private:
  std::optional<double> win_rate_to_overrule(const Solution& failure, Source source) const;
  Solution estimate(Color first, const Candidate& best, Success success) const;
  Solution guess(const Solution& open, std::span<const Candidate> likely, Allowance& allowance);
  Solution most_natural(const Solution& found, std::span<const Candidate> likely,
                        Allowance& allowance);
  std::optional<Solution> try_first(Color first, Point move, Allowance& allowance);

  Color defender_;
  LocalSearch local_;
  std::optional<LifeSolver> prover_;
};

}  // namespace ponnuki
