#pragma once

#include "evaluation/models.hpp"
#include "lab/match/conditions.hpp"
#include "lab/match/match_results.hpp"

namespace ponnuki::lab {

struct PlayedGame {
  GameResult result;
  std::string record;
};

// Starts both engines and referees one game. An engine that fails loses it; one that cannot even
// be set up for the game, or a referee that fails, is an InputError.
PlayedGame referee_game(const MatchConditions& conditions, int number,
                        const std::vector<Move>& opening, const Models& models);

}  // namespace ponnuki::lab
