#pragma once

#include "base/log.hpp"
#include "records/tree.hpp"

namespace ponnuki::sgf {

// After an undo, some servers leave the moves that were taken back in the first branch, and go on
// in the next. Where that is plain to see, this makes the game as it was played the main line. The
// log hears of that, and of any longer branch that stays a variation.
void follow_undos(Tree& tree, const Log& log);

// For a main line that is taken as it is: the log hears if it ends in an undo.
void warn_of_undo(const Tree& tree, const Log& log);

}  // namespace ponnuki::sgf
