#pragma once

#include "rules/game.hpp"
#include "selfplay/library.hpp"

namespace ponnuki::selfplay {

// Where a stretch of self-play begins.
struct Start {
  Game game;
  std::span<const Move> script;  // A record's next moves, to be played first.
  int length;                    // In moves, with those of the script.
};

// From the middle or the end of a record, from an empty board, or from a siege.
Start draw_start(const Library& library, BoardSize size, Random& random);

Rules draw_rules(Random& random);

// Without some neighbouring rows and columns, which keeps a real game's shapes on a board that has
// no records.
Board cut_down(const Board& board, BoardSize size, Random& random);

}  // namespace ponnuki::selfplay
