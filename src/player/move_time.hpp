#pragma once

#include "search/analyser.hpp"

namespace ponnuki {

// Shares the time of one move among its steps. Every limit counts from the start of the move.
class MoveTime {
 public:
  using Limit = std::optional<Seconds>;

  explicit MoveTime(Clock clock) : clock_{std::move(clock)} {}

  bool is_up(Limit limit) const { return limit && spent() >= *limit; }

  // The earlier limit that gives only this share of what is left.
  Limit part_of(Limit limit, double share) const {
    return limit ? Limit{*limit - (1 - share) * left_of(*limit)} : std::nullopt;
  }

  OutOfTime deadline(Limit limit) const {
    if (!limit) return {};
    return [this, limit] { return is_up(limit); };
  }

  // For a search that starts now.
  Budget rest_of(Budget budget) const {
    for (Limit* limit : {&budget.usual, &budget.longest}) {
      if (*limit) *limit = left_of(**limit);
    }
    return budget;
  }

 private:
  Seconds spent() const { return clock_() - start_; }
  Seconds left_of(Seconds limit) const { return std::max(limit - spent(), Seconds{0}); }

  Clock clock_;
  Seconds start_ = clock_();
};

}  // namespace ponnuki
