#pragma once

#include "base/clock.hpp"
#include "judge/judgement.hpp"

namespace ponnuki {

// What a judgement has to say about the next move, near the end of a game.
struct Ending {
  // What a person would still do: close a border or connect, take a neutral point where it counts,
  // and capture dead stones where that is asked for. If nothing is left, the pass alone.
  Points natural;

  // Where the judgement sees nothing to gain: sure territory, neutral points and seki.
  PointMap<bool> settled{};
  bool stones_cost_points = false;
  // By the last move, with a stone that is taken for dead. That has paid for an answer.
  bool is_invaded = false;

  // If the opponent has passed: 1 if the count would then be won, 0.5 if drawn and 0 if lost.
  std::optional<double> outcome_of_pass = {};

  bool only_pass_is_left() const { return natural == Points{kPass}; }
};

// When dead stones are captured and neutral points taken.
enum class Cleanup { by_the_rules, if_free, always };

// For a side that may play these moves, by the judgement of the game after two passes.
Ending find_ending(const Game& game, Color color, const Points& moves, const Judgement& judgement,
                   Cleanup cleanup, const OutOfTime& out_of_time = {});

// Only the points that are plainly left to take, which a judgement on sight can tell. None if there
// are no such points.
std::optional<Ending> find_open_borders(const Game& game, Color color, const Points& moves,
                                        const Judgement& judgement);

}  // namespace ponnuki
