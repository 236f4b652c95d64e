#pragma once

#include "evaluation/evaluator.hpp"
#include "lab/train/teacher.hpp"

namespace ponnuki::lab {

// Has the teacher label short branches that leave a game here and there. The komi follows the
// position, so that the teacher always answers for a close game and plays for every point.
class Labeller {
 public:
  Labeller(Teacher& teacher, Evaluator& student, Random& random)
      : teacher_{teacher}, student_{student}, random_{random} {}

  std::vector<LabelledGame> label_branches(const Game& source);

 private:
  LabelledGame label_branch(Game game, int length);
  std::optional<Label> label_at_fair_komi(Game& game);
  bool move_komi(Game& game, Score black_lead);
  Point next_move(const Game& game, const Label& label, bool by_student);

  Teacher& teacher_;
  Evaluator& student_;
  Random& random_;
};

}  // namespace ponnuki::lab
