#pragma once

#include "search/search.hpp"

namespace ponnuki {

// What one thread has seen over its playouts, apart from the moves' own figures.
struct PlayoutSummary {
  Ownership ownership;
  int playouts = 0;
  double lead_sum = 0;
  double lead_squares = 0;

  void add(const FastBoard& end, Score lead);
  void add(const PlayoutSummary& other);
  Analysis with(Color color, std::vector<Candidate> candidates) const;
};

}  // namespace ponnuki
