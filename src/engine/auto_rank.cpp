#include "engine/auto_rank.hpp"

#include <cmath>

namespace ponnuki {
namespace {

std::optional<Result> decided_result(const Game& game, std::span<const Mark> marks,
                                     Thinker& thinker) {
  if (game.uncounted_result()) return game.uncounted_result();
  const auto [judgement, reckoning] = thinker.appraise(game, marks, {});
  const bool is_clear = judgement.stage() != Stage::opening &&
                        reckoning.result().margin > Score{std::sqrt(game.size().area())};
  return is_clear || game.is_over() ? std::optional{reckoning.result()} : std::nullopt;
}

}  // namespace

Rank AutoRank::rank() const { return rating_after(games_, watched_.estimate()).rank(); }

void AutoRank::watch(const Game& game, Color person, HumanPolicy& people) {
  if (!games_.empty() || game.move_count() <= moves_watched_) return;
  watched_ += RankEvidence{game, person, people, std::exchange(moves_watched_, game.move_count())};
}

void AutoRank::note_own_move(const Game& game, Color color) {
  ++own_moves_[color];
  rules_ = game.rules();
  komi_ = game.komi();
}

std::optional<Color> AutoRank::person_in(const Game& game) const {
  for (const Color color : kColors) {
    if (own_moves_[color] == 0 && 4 * own_moves_[opponent(color)] > game.move_count()) return color;
  }
  return std::nullopt;
}

bool AutoRank::rate(const Game& on_board, std::span<const Mark> marks, Thinker& thinker) {
  const std::optional<Color> person = person_in(on_board);
  if (is_rated_ || !person) return false;
  Game game = on_board;
  // A GUI may set the next game's rules and komi before it clears the board.
  game.set_rules(rules_);
  game.set_komi(komi_);
  const std::optional<Result> result = decided_result(game, marks, thinker);
  if (!result) return false;
  const double outcome = result->winner ? static_cast<double>(result->winner == person) : 0.5;
  profile_.add({rank().steps() - ranks_of_advantage(game, *person), outcome,
                RankEvidence{game, *person, thinker.people()}.estimate()});
  begin_game();
  is_rated_ = true;
  return true;
}

// Another engine may have added to the profile.
void AutoRank::begin_game() {
  games_ = profile_.games();
  own_moves_ = {};
  is_rated_ = false;
  watched_ = {};
  moves_watched_ = 0;
}

}  // namespace ponnuki
