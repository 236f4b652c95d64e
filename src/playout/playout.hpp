#pragma once

#include <span>

#include "base/random.hpp"
#include "board/fast_board.hpp"

namespace ponnuki {

// A light playout: a game that is played to its end by random moves. It fills no eye of its own and
// gives no stones away for nothing, so living groups and seki stay on the board.
class Playout {
 public:
  explicit Playout(const FastBoard& start) : board_{start}, first_{start.to_move()} {}

  // A move of the caller's choosing.
  void play(Point point);

  // kPass if there is no sensible move.
  Point draw(Random& random) const;

  // Plays on until neither side has a sensible move.
  void finish(Random& random);

  const FastBoard& board() const { return board_; }

  // Since the start, passes included, so the colours alternate.
  std::span<const Point> moves() const { return {moves_.begin(), moves_.end()}; }
  Color mover(int turn) const { return turn % 2 == 0 ? first_ : opponent(first_); }

 private:
  static constexpr int kMaxMoves = 4 * kMaxArea;

  FastBoard board_;
  Color first_;
  StaticVector<Point, kMaxMoves> moves_;
};

}  // namespace ponnuki
