#pragma once

#include <optional>

#include "judge/life.hpp"
#include "search/search.hpp"

namespace ponnuki {

struct EndingPolicy {
  double resign_below = 0;  // A win rate.
  bool cleanup = false;     // Capture dead stones before passing, where that costs nothing.
  bool is_on_the_clock = false;
  std::span<const Mark> marks = {};  // The count that a pass would accept follows them.
};

struct Decision {
  Point move = kPass;
  bool resigns = false;
  std::optional<Analysis> analysis = {};  // None if the move needed no search.
};

// What to play: the search's move while the game is open, and then what a person would still do
// before passing. It fills in the task's moves.
Decision decide(const Game& game, SearchTask task, const EndingPolicy& manners, Search& search,
                const PlayoutPolicy& policy);

// All that analysis and pondering should look at: the permitted sensible moves, and the pass.
Points moves_to_study(const Game& game, const SearchTask& task);

}  // namespace ponnuki
