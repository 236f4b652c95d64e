#pragma once

#include "coach/examiner.hpp"

// Words on a single move, for somebody who is in the middle of a game.
namespace ponnuki {

// Of a move that is known to be the best: the stones that it wins, or else its size and place.
std::string purpose_of(const Game& game, Move move, Examiner examiner);

// Of any legal move: a warning if it loses points, and else its purpose.
std::string appraisal_of(const Game& game, Move move, Examiner examiner);

// The rules' word on any move, followed by a warning or by the stones that it wins.
std::string explain_and_remark(const Game& game, Move move, Examiner examiner);

}  // namespace ponnuki
