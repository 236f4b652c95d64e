#pragma once

#include "network/inputs.hpp"
#include "selfplay/library.hpp"

namespace ponnuki::selfplay {

struct HumanMove {
  Rank rank;
  Point point;
};

// One move of a game between ranked players, of which the library must have some. The encoder is
// left with the position before it.
HumanMove draw_human_move(const Library& library, BoardSize size, InputEncoder& encoder,
                          Random& random);

}  // namespace ponnuki::selfplay
