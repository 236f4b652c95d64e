#pragma once

#include "records/tree.hpp"
#include "rules/game.hpp"

namespace ponnuki::sgf {

// Makes `game` the main line of the record that it was loaded from, and loses nothing: moves that
// have been taken back become a variation. `result` is empty unless the game is over.
void update(Tree& tree, const Game& game, const std::string& result);

}  // namespace ponnuki::sgf
