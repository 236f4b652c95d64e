#pragma once

#include "evaluation/evidence.hpp"
#include "rules/count.hpp"

namespace ponnuki {

// The part that each point without a living stone plays once the dead stones are gone.
enum class Ground : std::uint8_t {
  none,       // A living stone.
  territory,  // Surrounded and safe.
  framework,  // Likely to become territory, but behind a gap.
  open,       // A move here can still gain or lose territory.
  dame,       // Can be nobody's territory.
  seki,       // Cannot be filled.
};

// From this ownership on, a wide surrounded region is territory, and a point is settled.
inline constexpr double kTerritoryFrom = 0.6;

struct Borders {
  PointMap<Ground> ground{};
  PointMap<std::optional<Color>> owner{};  // Of territory and framework.
};

Borders find_borders(const Board& board, const Verdicts& verdicts, const Evidence& evidence);

}  // namespace ponnuki
