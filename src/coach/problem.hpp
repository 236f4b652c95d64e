#pragma once

#include "coach/exercise.hpp"

// Records that are problems: the stones stand on a part of the board, and the rest does not count.
namespace ponnuki {

// The points around its stones, if the game is such a diagram.
std::optional<Points> problem_area(const Game& game);

// Judges moves by the fate of one group alone.
class LifeProblem {
 public:
  // None if no group's life hangs on the first move.
  static std::optional<LifeProblem> of(Game game, Evaluator& evaluator);

  // Both are of a legal move, and find nothing where reading does not come to an end.
  Critique criticise(const Game& game, Move move, Evaluator& evaluator) const;
  std::optional<Finding> achievement(const Game& game, Move move, Evaluator& evaluator) const;

  Exercise exercise_for(const Game& game, const Critique& lesson, Evaluator& evaluator) const;

 private:
  LifeProblem(Color defender, Points group) : defender_{defender}, group_{std::move(group)} {}

  std::optional<Region> region_in(const Game& game, Evaluator& evaluator) const;

  Color defender_;
  Points group_;
};

}  // namespace ponnuki
