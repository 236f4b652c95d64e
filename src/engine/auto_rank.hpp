#pragma once

#include "engine/profile.hpp"

namespace ponnuki {

// The rank that follows a person from game to game.
class AutoRank {
 public:
  explicit AutoRank(Profile profile) : profile_{std::move(profile)}, games_{profile_.games()} {}

  const Profile& profile() const { return profile_; }
  Rank rank() const;

  // In a person's first game there is nothing to go by but its moves.
  void watch(const Game& game, Color person, HumanPolicy& people);
  void note_own_move(const Game& game, Color color);

  // The side that a person played, if Ponnuki chose most moves of the other side and none of this.
  // None once the game has been rated.
  std::optional<Color> person_in(const Game& game) const;
  // A GUI may set the next game's rules and komi before it clears the board.
  Game as_played(Game game) const;
  void rate(const Game& game, Color person, double outcome, HumanPolicy& people);

  void begin_game();

 private:
  Profile profile_;
  std::vector<RatedGame> games_;
  ByColor<int> own_moves_;
  Rules rules_;  // At the last of those moves.
  Score komi_;
  bool is_rated_ = false;
  RankEvidence watched_;
  int moves_watched_ = 0;
};

}  // namespace ponnuki
