#pragma once

#include "evaluation/evaluator.hpp"
#include "judge/reckoning.hpp"

namespace ponnuki {

// A judgement, and the score that follows from it.
struct Appraisal {
  Judgement judgement;
  Reckoning reckoning;
};

// What the board counts to. A group's status is the solver's where it can read it out, and else
// follows from the ownership that a search finds. The effort and the seed are fixed, so the answer
// depends on the position alone, unless the time runs out. An earlier `out_of_time_to_search`
// stops the searches alone, and so leaves time for reading.
Appraisal appraise(const Game& game, Evaluator& evaluator, std::span<const Mark> marks = {},
                   const OutOfTime& out_of_time = {}, const OutOfTime& out_of_time_to_search = {});

// With no search and no reading: enough to tell how far on the game is.
Judgement judge_on_sight(const Game& game, Color to_move, Evaluator& evaluator);

// The game once `first` has passed and, unless that ends it, the opponent too.
Game passed_out(Game game, Color first);

}  // namespace ponnuki
