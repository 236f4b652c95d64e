#pragma once

#include "rules/game.hpp"

namespace ponnuki {

// Moves in turn.
using Variation = std::vector<Move>;

// A plausible move of the side that loses, and why it fails.
struct Refutation {
  Move attempt;
  Variation answer;  // Empty if it needs none.
};

// What backs an answer, for people to replay. Every move is legal in the game, so a line ends where
// a ko would be retaken.
struct Proof {
  Points stones;             // The answer is true of each of them, and says nothing of any other.
  Variation main_line = {};  // Empty if no move gains anything.
  // The likeliest first. They follow the main line's first move, if there is one.
  std::vector<Refutation> refutations = {};

  // From the position that was asked about, up to the attempt.
  Variation line_to(Move attempt) const;
};

Game played_on(Game game, const Variation& line);

// These moves in turn as far as they are legal, less any passes at the end.
Variation playable_line(Game game, Color first, const Points& moves);

}  // namespace ponnuki
