#pragma once

#include "remote/engine.hpp"

namespace ponnuki::lab {

inline constexpr Seconds kJudgePatience{300};

// Another engine's, from the view of the side to move.
struct Opinion {
  Score lead;
  std::vector<double> ownership;  // In reading order.

  double of(const Points& chain, BoardSize size) const;
};

// By kata-raw-nn, and by kata-genmove_analyze.
Opinion raw_opinion(remote::Engine& judge, const Game& game);
Opinion searched_opinion(remote::Engine& engine, const Game& game);

}  // namespace ponnuki::lab
