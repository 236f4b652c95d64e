#pragma once

#include "search/analyser.hpp"
#include "solver/allowance.hpp"
#include "solver/fight.hpp"
#include "solver/frame.hpp"
#include "solver/proof.hpp"

namespace ponnuki {

// What the evaluator makes of the fight over some stones, seen in a frame. Both sides play only
// near the group, and only for those stones. All points are the game's, not the frame's.
class LocalSearch {
 public:
  // The stones at stake are some or all of the group.
  LocalSearch(const Game& game, Frame frame, const Points& at_stake, const Points& group,
              Evaluator& evaluator);

  const Frame& frame() const { return frame_; }

  // By a tree search after this line. A win rate says how much of what is at stake the side expects
  // to own. None if the allowance is too small to look at any move.
  std::optional<Analysis> analyse(const Variation& line, Color first, int visits,
                                  Allowance& allowance);

  // The moves near the group that the policy expects after this line, the likeliest first.
  Points plausible_moves(const Variation& line, Color first, Allowance& allowance);

  // Mixes the policy after this line into the branches' merits.
  void advise(Color first, std::span<const Point> line, std::span<Branch> branches,
              Allowance& allowance);

 private:
  // These give the frame's points.
  Game framed_after(const Variation& line) const;
  Points legal_moves(const Game& framed, const Variation& line, Color color) const;

  const Game& game_;
  Frame frame_;
  Points at_stake_;  // In the frame.
  Points nearby_;    // Likewise.
  Evaluator& evaluator_;
};

}  // namespace ponnuki
