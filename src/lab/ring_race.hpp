#pragma once

#include "base/random.hpp"
#include "rules/game.hpp"

namespace ponnuki::lab {

// A capturing race that decides the game: one ring of stones has a big eye, and another lies around
// it. They share no liberty, so counting gives the result, and the best move, exactly.
struct RingRace {
  Game game;
  ByColor<Point> rings;   // A stone of each.
  ByColor<Points> rooms;  // The eyes and outer liberties of each.

  // The side to move wins it, with one move to spare or with none.
  static RingRace draw(Random& random);

  // The moves that it takes to capture this side's ring, less those that it spends on answers.
  int liberties(Color color) const;

  // The one that leaves the side to move furthest ahead, or least behind.
  Point best_move() const;

  std::optional<Color> winner() const;
};

}  // namespace ponnuki::lab
