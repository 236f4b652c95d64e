#pragma once

#include <deque>
#include <optional>

#include "board/fast_board.hpp"

namespace ponnuki {

// Reads out whether a chain can be captured. The chain has escaped once it has more liberties than
// the reader's reach: 2 reads ladders, and 3 also nets, throw-ins and short capturing races.
// A fight that outlasts the budget counts as an escape.
class Reader {
 public:
  static Reader for_ladders() { return Reader{2, 160}; }
  static Reader for_fights(int budget) { return Reader{3, budget}; }

  // A move by which the opponent, moving first, captures the chain.
  std::optional<Point> attack(const FastBoard& board, Point target);

  // Whether the chain is lost once the side to move has played this legal move. The chain may be
  // either side's, and the move itself.
  bool is_lost_after(const FastBoard& board, Point move, Point target);

 private:
  using Moves = StaticVector<Point, 40>;

  Reader(int reach, int budget) : reach_{reach}, budget_{budget} {}

  FastBoard& begin_with(const FastBoard& board, Color color);
  FastBoard& copy(const FastBoard& board, int depth);
  FastBoard& after(FastBoard& board, const Moves& moves, Point move, int depth);

  // These leave the board in any state.
  std::optional<Point> find_attack(FastBoard& board, Point target, int depth);
  bool can_escape(FastBoard& board, Point target, int depth);

  Moves attacks(const FastBoard& board, Point target, int depth) const;
  Moves defences(const FastBoard& board, Point target, int depth) const;
  int reach_at(int depth) const;

  int reach_;
  int budget_;
  std::int64_t moves_read_ = 0;
  std::int64_t give_up_at_ = 0;
  std::deque<FastBoard> boards_;  // One for each depth; too large for a thread's stack.
};

// A test without reading, for a chain with two liberties: false if the atari at one of them can
// simply be captured, or lets the chain out at the other.
bool may_start_ladder(const FastBoard& board, Point target, Point atari);

}  // namespace ponnuki
