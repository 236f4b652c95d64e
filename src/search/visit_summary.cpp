#include "search/visit_summary.hpp"

#include <cmath>

namespace ponnuki {

void VisitSummary::add(const Evaluation& evaluation, Evaluator& evaluator) {
  // Ownership settles long before the moves' values do, so most later visits can skip it.
  constexpr int kAlwaysSampled = 256;
  constexpr int kLaterOneIn = 8;
  if (visits_ < kAlwaysSampled || visits_ % kLaterOneIn == 0) {
    ownership_.add(evaluator.ownership(), evaluator.board().size());
  }
  ++visits_;
  leads_ += evaluation.lead.points();
  squared_leads_ += evaluation.lead.points() * evaluation.lead.points();
  lead_errors_ += evaluation.lead_error.points();
  win_rate_errors_ += evaluation.win_rate_error;
}

void VisitSummary::add(const VisitSummary& other) {
  ownership_.add(other.ownership_);
  visits_ += other.visits_;
  leads_ += other.leads_;
  squared_leads_ += other.squared_leads_;
  lead_errors_ += other.lead_errors_;
  win_rate_errors_ += other.win_rate_errors_;
}

Analysis VisitSummary::analysis(Color color, std::vector<Candidate> candidates) const {
  const double count = std::max(visits_, 1);
  const double variance = std::max(squared_leads_ / count - leads_ * leads_ / (count * count), 0.0);
  const double stated_error = usual_lead_error().points();
  const double error_of_one_lead = std::sqrt(variance + stated_error * stated_error);
  for (Candidate& candidate : candidates) {
    if (candidate.visits == 0 || visits_ == 0) continue;
    const double precision = std::sqrt(candidate.visits);
    candidate.win_rate_error = win_rate_errors_ / count / precision;
    candidate.lead_error = Score{error_of_one_lead / precision};
  }
  return {color, std::move(candidates), visits_, Score{std::sqrt(variance)}, ownership_.value()};
}

}  // namespace ponnuki
