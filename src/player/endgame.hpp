#pragma once

#include "judge/judgement.hpp"

namespace ponnuki {

// Those of `moves` that a person would still make before passing: moves that close a border or
// connect, that take a neutral point where it counts, and with `cleanup` that capture dead stones.
Points useful_moves(const Game& game, Color color, const Points& moves, const Judgement& judgement,
                    bool cleanup);

}  // namespace ponnuki
