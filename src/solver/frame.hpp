#pragma once

#include "rules/game.hpp"

namespace ponnuki {

// A fight on a small board of its own, behind a living wall of the attacker's. There the network
// finds nowhere else to play, and each look costs less. A side gets its wall only on a line that
// none of the defender's stones is on, so on a crowded board the frame is the whole board. A
// diagram is searched in a frame; in a game, one may only vouch for a defence.
class Frame {
 public:
  Frame(const Game& game, const Points& group);
  // The whole board, with no wall.
  explicit Frame(const Game& game);

  bool is_whole() const;

  const Game& game() const { return game_; }

  // Of a point on the whole board. A pass is held, and stays a pass.
  bool holds(Point point) const;
  Point to_inner(Point point) const;
  Point to_outer(Point inner) const;

 private:
  // Both ends belong to it.
  struct Span {
    int first;
    int last;
  };
  struct Window {
    Span columns;
    Span rows;
  };

  static Window window_around(const Board& board, const Points& group);
  int depth(Point point) const;
  Game framed(const Game& game, Color attacker) const;

  BoardSize whole_;
  Window window_;   // What is left as it is.
  Window outline_;  // With the walls.
  Game game_;
};

}  // namespace ponnuki
