#pragma once

#include <span>

#include "coach/rank_estimate.hpp"

namespace ponnuki {

// One of a person's games against Ponnuki.
struct RatedGame {
  double opponent;  // The rank that would have had an even chance, in steps above 30 kyu.
  double outcome;   // 1 if the person won, 0.5 for a draw.
  std::optional<RankEstimate> play = {};  // What the person's moves looked like.
};

// The person's rank after these games, the oldest first. It rises with each win and falls with each
// loss. `play` is from a game that is still going on.
RankEstimate rating_after(std::span<const RatedGame> games,
                          const std::optional<RankEstimate>& play = {});

// What the handicap and the komi give this side, in ranks.
double ranks_of_advantage(const Game& game, Color color);

}  // namespace ponnuki
