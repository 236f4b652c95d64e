#pragma once

#include "coach/habits.hpp"
#include "coach/review.hpp"

namespace ponnuki {

// One blunder would drown all else, so a move counts with at most this.
inline constexpr Score kLargestCountedLoss{15};

struct Losses {
  int moves = 0;
  Score total = {};

  Score per_move() const { return moves == 0 ? Score{} : Score{total.points() / moves}; }
};

// One side's, in all and in each stage of the game.
struct StagedLosses {
  Losses all = {};
  std::array<Losses, 3> stages = {};

  void add(const Review& review, Color color);
};

// One person over many games.
class Progress {
 public:
  struct Example {
    std::size_t game;
    int move;  // Its number.
    Score loss;
    bool is_lesson;
  };

  struct Recurrence {
    const Habit* habit;
    std::vector<Example> examples =
        {};  // One for each episode: the lessons, and then the costliest.
    Score loss = {};
  };

  // `game` is the caller's number for it.
  void add(std::size_t game, const Review& review, Color color);

  int games() const { return games_; }
  std::optional<RankEstimate> rank() const { return evidence_.estimate(); }
  const StagedLosses& losses() const { return losses_; }
  std::vector<Recurrence> habits() const;  // The costliest first.

 private:
  int games_ = 0;
  RankEvidence evidence_;
  StagedLosses losses_;
  std::vector<Recurrence> habits_;
};

}  // namespace ponnuki
