#pragma once

#include <optional>

#include "evaluation/human_policy.hpp"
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

// Takes its move from an analysis or from the human policy. Once the borders are closed it asks the
// judge what is left to do, and at any strength it then plays with care.
struct Player {
  Analyser& analyser;
  Evaluator& evaluator;  // The judge's.
  Strength strength = {};
  EndingPolicy policy = {};
  HumanPolicy* people = nullptr;  // For a strength that imitates them.

  // Fills in the task's moves. A strength with a number of visits leaves only its hard time limit.
  Decision decide(const Game& game, SearchTask task) const;
};

}  // namespace ponnuki
