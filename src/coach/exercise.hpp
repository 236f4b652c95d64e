#pragma once

#include "coach/examiner.hpp"

namespace ponnuki {

// A move that a pupil might try, and that has been searched.
struct Attempt {
  Variation line;  // Begins with the move. Of a wrong one, it is the refutation.
  Critique critique;
  bool is_right;

  bool operator==(const Attempt&) const = default;
};

// A lesson as a problem, with a verdict on every move. A legal move that is not listed is wrong by
// a quick look.
struct Exercise {
  std::vector<Attempt> attempts = {};  // The lesson's better move first, and then the move played.
  Points fair = {};                    // Better than the move played by a quick look, and no more.
  Points illegal = {};                 // Of the empty points.
  Points unread = {};                  // In a life-and-death problem, where reading came to no end.

  bool operator==(const Exercise&) const = default;
};

// With the first of the budgets at which a search sees the lesson's point. Empty if it never does.
Exercise exercise_for(const Game& game, const Critique& lesson, Rank pupil,
                      std::span<const Budget> budgets, Examiner& examiner);

}  // namespace ponnuki
