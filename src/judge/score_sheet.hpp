#pragma once

#include <string>

#include "judge/judgement.hpp"

namespace ponnuki {

// The marked board and the count item by item.
std::string score_sheet(const Game& game, const Judgement& judgement);

}  // namespace ponnuki
