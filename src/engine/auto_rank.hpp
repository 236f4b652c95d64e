#pragma once

#include "engine/profile.hpp"
#include "engine/thinker.hpp"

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

  // Learns once from a person's game that is over or clearly decided, and says whether it did.
  bool rate(const Game& on_board, std::span<const Mark> marks, Thinker& thinker);

  void begin_game();

 private:
  // If Ponnuki chose most moves of the other side and none of this.
  std::optional<Color> person_in(const Game& game) const;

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
