#include "lab/match/opening.hpp"

#include "evaluation/human_policy.hpp"
#include "search/analyser.hpp"

namespace ponnuki::lab {

std::vector<Move> draw_opening(const MatchConditions& conditions, int game_number,
                               const Network& network) {
  Random random{scramble(conditions.seed) + (game_number + 1) / 2};
  HumanPolicy people{network};
  Game game = conditions.start;
  std::vector<Move> opening;
  while (std::ssize(opening) < conditions.opening_moves) {
    const Color color = game.to_move();
    const Points moves = sensible_moves(game, color);
    if (moves.empty()) break;
    std::vector<float> chances;
    for (const WeightedMove one : people(game, color, Rank::dan(4), moves)) {
      chances.push_back(one.prior);
    }
    opening.push_back({color, moves[random.weighted(chances)]});
    game.play(opening.back());
  }
  return opening;
}

}  // namespace ponnuki::lab
