#pragma once

#include <array>
#include <optional>

#include "player/game_clock.hpp"
#include "rules/game.hpp"
#include "settings/arguments.hpp"

namespace ponnuki::lab {

struct MatchConditions {
  std::array<std::string, 2> commands;  // "%SEED" in one stands for a number that varies by game.
  std::optional<std::string> referee;   // Counts the games instead of this build's judge.
  Game start;
  int opening_moves = 0;
  int move_limit = 0;
  std::optional<TimeControl> time_control;
  int seed = 0;
  Seconds timeout{0};
  bool verbose = false;

  // As the results file lists them: "key: value".
  std::vector<std::string> lines = {};
};

// A match that is resumed keeps the seed among its `earlier` lines, unless the arguments give one.
MatchConditions read_conditions(const Arguments& arguments,
                                const std::vector<std::string>& earlier);

// Throws an InputError that names a condition among the `earlier` lines which has changed.
void require_same(const MatchConditions& conditions, const std::vector<std::string>& earlier);

}  // namespace ponnuki::lab
