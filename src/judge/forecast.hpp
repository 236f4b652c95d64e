#pragma once

#include "judge/judgement.hpp"

namespace ponnuki {

// What will probably become of the points that a judgement finds still in play.
struct Forecast {
  PointMap<bool> in_play{};
  PointMap<std::optional<Color>> owner{};

  // From a search, which outranks the sum of these points.
  std::optional<Score> black_lead = {};

  bool guesses() const { return black_lead || in_play != PointMap<bool>{}; }
};

// Guesses nothing if the judgement is final.
Forecast forecast(const Game& game, const Judgement& judgement);

}  // namespace ponnuki
