#pragma once

#include "player/game_clock.hpp"
#include "search/analyser.hpp"

namespace ponnuki {

// How much of the time on this clock the next move in this game may take.
Budget plan_time(const GameClock& clock, const Game& game);

}  // namespace ponnuki
