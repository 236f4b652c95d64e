#pragma once

#include <optional>

#include "lab/match/match_results.hpp"
#include "patterns/pattern_model.hpp"
#include "player/game_clock.hpp"

namespace ponnuki::lab {

struct MatchConditions {
  std::array<std::string, 2> commands;  // "%SEED" in one stands for a number that varies by game.
  Game start;
  int opening_moves = 0;  // Drawn from the priors; both games of a pair get the same.
  int move_limit = 0;
  std::optional<TimeControl> time_control;
  std::uint64_t seed = 0;
  Seconds timeout{0};
  bool verbose = false;
};

struct PlayedGame {
  GameResult result;
  std::string record;
};

// Starts both engines and referees one game. An engine that fails loses it; one that cannot even
// be set up for the game is an InputError.
PlayedGame referee_game(const MatchConditions& conditions, int number, const PatternModel& model);

}  // namespace ponnuki::lab
