#pragma once

#include "search/analyser.hpp"

namespace ponnuki {

// What one thread has seen over its visits, apart from the moves' own figures.
class VisitSummary {
 public:
  int visits() const { return visits_; }
  Score usual_lead_error() const { return Score{lead_errors_ / std::max(visits_, 1)}; }

  // With the evaluator that has just given this answer.
  void add(const Evaluation& evaluation, Evaluator& evaluator);
  void add(const VisitSummary& other);

  // Also gives the candidates their errors.
  Analysis analysis(Color color, std::vector<Candidate> candidates) const;

 private:
  MeanOwnership ownership_;
  int visits_ = 0;
  double leads_ = 0;
  double squared_leads_ = 0;
  double lead_errors_ = 0;
  double win_rate_errors_ = 0;
};

}  // namespace ponnuki
