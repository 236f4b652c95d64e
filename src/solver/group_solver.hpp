#pragma once

#include "solver/life_solver.hpp"
#include "solver/local_search.hpp"

namespace ponnuki {

// The life of some stones, by two means. Reading is exact inside its region, but takes the border
// on trust. The local search sees past the border, but misreads shapes.
class GroupSolver {
 public:
  // In a diagram the rest of the board is the attacker's, and the side to move has a solution.
  enum class Source { game, diagram };

  // The stones are the region's, and some or all of the group. Without a region there is only the
  // local search.
  GroupSolver(const Game& game, const std::optional<Region>& region, const Points& stones,
              const Points& group, Evaluator& evaluator, Source source);

  Solution solve(Color first, Allowance& allowance);

  Points plausible_moves(const Variation& line, Color first, Allowance& allowance) {
    return local().plausible_moves(line, first, allowance);
  }

  // How to go on after this line so that the claim holds. None if no such way is found.
  std::optional<Variation> answer(const Variation& line, const Solution& claim,
                                  Allowance& allowance);

 private:
  using Moves = std::span<const Candidate>;  // The best first.

  LocalSearch& local() { return source_ == Source::diagram ? framed_ : whole_; }
  std::vector<Candidate> search(Color first, Allowance& allowance);
  Solution read(Color first, Moves best, Allowance& allowance);
  Solution most_natural(const Solution& found, Moves best, Allowance& allowance);
  Solution guess(const Solution& unfinished, Moves best, Allowance& allowance);
  bool is_overruled(const Solution& read, Moves best, Allowance& allowance);
  Solution estimate(Color first, const Candidate& best) const;

  const Game& game_;
  Color defender_;
  Source source_;
  LocalSearch framed_;
  LocalSearch whole_;
  std::optional<LifeSolver> reader_;
};

}  // namespace ponnuki
