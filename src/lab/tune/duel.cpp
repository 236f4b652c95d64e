#include "lab/tune/duel.hpp"

#include <cmath>

namespace ponnuki::lab {
namespace {

constexpr float kOpeningTemperature = 1.5F;

// A game is decided once this many moves in a row give one side such a win rate.
constexpr int kMovesToAgree = 4;
constexpr double kDecisive = 0.93;

Point draw_opening_move(const Game& game, Evaluator& evaluator, Random& random) {
  const SearchTask task{.color = game.to_move(), .moves = sensible_moves(game, game.to_move())};
  evaluator.set_root(game, task.color, random.next());
  const std::vector<WeightedMove> moves = root_priors(game, task, evaluator);
  std::vector<float> weights;
  weights.reserve(moves.size());
  for (const WeightedMove& move : moves) {
    weights.push_back(std::pow(move.prior, 1 / kOpeningTemperature));
  }
  return moves[random.weighted(weights)].move;
}

}  // namespace

Tally Duel::play_pair(const SearchParams& first, const SearchParams& second) {
  const Game opening = draw_opening();
  Tally tally;
  for (const Color color : kColors) {
    ByColor<SearchParams> params;
    params[color] = first;
    params[opponent(color)] = second;
    ++(winner(opening, params) == color ? tally.wins : tally.losses);
  }
  return tally;
}

Game Duel::draw_opening() {
  Game game{size_, kChinese};
  for (int moves = 2 + random_.below(size_.area() / 12 + 1); moves > 0; --moves) {
    game.play({game.to_move(), draw_opening_move(game, evaluator_, random_)});
  }
  TreeSearch search{evaluator_};
  const Score lead = lead_of(game.to_move(), best_by(search, game, random_.next()).lead);
  game.set_komi(Score{std::floor((game.komi() + lead).points()) + 0.5});
  return game;
}

Color Duel::winner(Game game, const ByColor<SearchParams>& params) {
  // With one seed both sides see each position the same way round, and share the cache.
  const std::uint64_t seed = random_.next();
  TreeSearch black{evaluator_, params[Color::black]};
  TreeSearch white{evaluator_, params[Color::white]};
  Color leader = Color::black;
  for (int agreed = 0;
       agreed < kMovesToAgree && !game.is_over() && game.move_count() < 2 * size_.area();) {
    const Color mover = game.to_move();
    const Candidate best = best_by(mover == Color::black ? black : white, game, seed);
    const Color ahead = best.win_rate > 0.5 ? mover : opponent(mover);
    if (ahead != std::exchange(leader, ahead)) agreed = 0;
    agreed = std::max(best.win_rate, 1 - best.win_rate) >= kDecisive ? agreed + 1 : 0;
    game.play({mover, best.move});
  }
  return leader;
}

Candidate Duel::best_by(Analyser& analyser, const Game& game, std::uint64_t seed) const {
  return analyser
      .analyse(game, {.color = game.to_move(),
                      .budget = {.visits = visits_},
                      .view = View{seed},
                      .seed = seed})
      .best();
}

}  // namespace ponnuki::lab
