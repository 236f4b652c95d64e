#include "search/playout_summary.hpp"

#include <cmath>

namespace ponnuki {

void PlayoutSummary::add(const FastBoard& end, Score lead) {
  // Ownership settles long before the moves' values do, so most later playouts can skip it.
  constexpr int kAlwaysSampled = 256;
  constexpr int kLaterOneIn = 8;
  if (playouts < kAlwaysSampled || playouts % kLaterOneIn == 0) ownership.add(end);
  ++playouts;
  lead_sum += lead.points();
  lead_squares += lead.points() * lead.points();
}

void PlayoutSummary::add(const PlayoutSummary& other) {
  ownership.add(other.ownership);
  playouts += other.playouts;
  lead_sum += other.lead_sum;
  lead_squares += other.lead_squares;
}

Analysis PlayoutSummary::with(Color color, std::vector<Candidate> candidates) const {
  const double count = std::max(playouts, 1);
  const double variance = lead_squares / count - lead_sum * lead_sum / (count * count);
  return {color, std::move(candidates), playouts, std::sqrt(std::max(variance, 0.0)), ownership};
}

}  // namespace ponnuki
