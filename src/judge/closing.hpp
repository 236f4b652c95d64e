#pragma once

#include "base/clock.hpp"
#include "judge/borders.hpp"

namespace ponnuki {

// How the game would be finished off before a count.
struct Closing {
  // The stones that each side must add inside its own territory, in the order of need.
  ByColor<Points> connections;
  // Whose territory each point is afterwards.
  PointMap<std::optional<Color>> territory{};
};

// Fills the neutral points one by one, and reads after each whether a side must connect.
Closing close_position(const Board& board, Color first, const Verdicts& verdicts,
                       const Borders& borders, const Evidence& evidence,
                       const OutOfTime& out_of_time);

}  // namespace ponnuki
