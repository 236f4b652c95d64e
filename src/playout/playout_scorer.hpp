#pragma once

#include "playout/playout.hpp"

namespace ponnuki {

// Counts finished playouts under a game's rules, komi, handicap and prisoners.
class PlayoutScorer {
 public:
  // For playouts that start from the game's position.
  explicit PlayoutScorer(const Game& game);

  const Rules& rules() const { return rules_; }

  // Plays on from the moves that a search has chosen, and returns Black's lead. If those end the
  // game under rules that remove no stones, the board is counted as it stands.
  Score conclude(Playout& playout, Random& random) const;

  // The first `chosen` moves are meant as real ones; the rest only settle the position.
  Score black_lead(const Playout& playout, int chosen) const;

 private:
  bool has_ended(const Playout& playout) const;
  Score black_lead_as_it_stands(const Playout& playout) const;
  int uncounted_eyes(const FastBoard& end) const;

  Rules rules_;
  std::optional<Move> last_move_;  // Of the game.
  Score head_start_;               // Black's lead from all that is not on the final board.
};

}  // namespace ponnuki
