#pragma once

#include "base/clock.hpp"
#include "judge/judgement.hpp"

namespace ponnuki {

// In a game that is otherwise finished: the moves that add to the count and are read out as safe,
// such as a spare liberty of a seki. If there are none, the connections that would make one safe.
Points free_points(const Game& game, Color color, const Judgement& judgement,
                   const OutOfTime& out_of_time);

}  // namespace ponnuki
