#include "lab/match/opening.hpp"

#include "search/search.hpp"

namespace ponnuki::lab {

std::vector<Move> draw_opening(const MatchConditions& conditions, int game_number,
                               const PatternModel& model) {
  Random random{scramble(conditions.seed) + (game_number + 1) / 2};
  PatternPrior prior{model};
  Game game = conditions.start;
  std::vector<Move> opening;
  while (std::ssize(opening) < conditions.opening_moves) {
    const Color color = game.to_move();
    const Points moves = sensible_moves(game, color);
    if (moves.empty()) break;
    std::vector<float> chances(moves.size());
    prior.predict(FastBoard{game, color}, moves, chances);
    opening.push_back({color, moves[random.weighted(chances)]});
    game.play(opening.back());
  }
  return opening;
}

}  // namespace ponnuki::lab
