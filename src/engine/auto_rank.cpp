#include "engine/auto_rank.hpp"

namespace ponnuki {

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

Game AutoRank::as_played(Game game) const {
  game.set_rules(rules_);
  game.set_komi(komi_);
  return game;
}

std::optional<Color> AutoRank::person_in(const Game& game) const {
  if (is_rated_) return std::nullopt;
  for (const Color color : kColors) {
    if (own_moves_[color] == 0 && 4 * own_moves_[opponent(color)] > game.move_count()) return color;
  }
  return std::nullopt;
}

void AutoRank::rate(const Game& game, Color person, double outcome, HumanPolicy& people) {
  profile_.add({rank().steps() - ranks_of_advantage(game, person), outcome,
                RankEvidence{game, person, people}.estimate()});
  begin_game();
  is_rated_ = true;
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
