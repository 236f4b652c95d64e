#pragma once

#include <string>

#include "judge/reckoning.hpp"

namespace ponnuki {

// The marked board and the count item by item.
std::string score_sheet(const Game& game, const Reckoning& reckoning);

}  // namespace ponnuki
