#pragma once

#include "search/analyser.hpp"

namespace ponnuki {

// Shares the time of one move among its steps. Every limit counts from the start of the move.
class MoveTime {
 public:
  using Limit = std::optional<Seconds>;

  MoveTime(Clock clock, Limit longest, bool is_on_the_clock)
      : clock_{std::move(clock)}, longest_{longest}, is_on_the_clock_{is_on_the_clock} {}

  bool is_up(Limit limit) const { return limit && spent() >= *limit; }

  // The earlier limit that gives only this share of what is left.
  Limit part_of(Limit limit, double share) const {
    return limit ? Limit{*limit - (1 - share) * left_of(*limit)} : std::nullopt;
  }

  // Giving up a game, by passing or by resigning, may take longer when there is no game clock.
  Limit to_give_up(Limit limit) const { return extended(limit, kExtraTime); }

  // For a search that may end in giving up: a share of that time, and never the solver's part.
  Limit before_reading(Limit limit, double share) const {
    return std::min(extended(limit, kExtraTimeOfSearch), part_of(to_give_up(limit), share));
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
  static constexpr Seconds kExtraTime{2};
  static constexpr Seconds kExtraTimeOfSearch{1.5};

  // However often it is asked for, the extra time is given once.
  Limit extended(Limit limit, Seconds extra) const {
    if (!limit || is_on_the_clock_) return limit;
    return std::min(*limit, longest_.value_or(*limit)) + extra;
  }

  Seconds spent() const { return clock_() - start_; }
  Seconds left_of(Seconds limit) const { return std::max(limit - spent(), Seconds{0}); }

  Clock clock_;
  Limit longest_;
  bool is_on_the_clock_;
  Seconds start_ = clock_();
};

}  // namespace ponnuki
