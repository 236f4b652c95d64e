#pragma once

#include <optional>

#include "player/choice.hpp"

namespace ponnuki {

// How a game is to be brought to its end.
struct EndingPolicy {
  double resign_below = 0;  // A win rate.
  Cleanup cleanup = Cleanup::by_the_rules;
  bool is_on_the_clock = false;
  std::span<const Mark> marks = {};  // The count that a pass would accept follows them.
};

// A move with its reason, and what lay behind it.
struct Decision {
  Choice choice;
  bool resigns = false;                   // Instead of playing the move.
  std::optional<Analysis> analysis = {};  // None if the move needed no search.

  Point move() const { return choice.candidate.move; }
};

// Gathers what choose() needs: a judgement if the end is near, and an analysis.
struct Player {
  Search& search;
  Evaluator& evaluator;
  Strength strength = {};
  EndingPolicy policy = {};
  SearchParams params = {};

  // Takes over once this player sees nothing left but the pass, and from a level once it has passed
  // a finished game. It also advises on ladders. A player without one reads the groups out as the
  // count will.
  const Player* closer = nullptr;
  // Whose survey the count rests on, together with that of the search's evaluator.
  Evaluator* counter = nullptr;

  // Fills in the task's moves and constants. A strength with a number of visits leaves only its
  // hard time limit.
  Decision decide(const Game& game, SearchTask task) const;
};

}  // namespace ponnuki
