#pragma once

#include <optional>

#include "base/clock.hpp"

namespace ponnuki {

// Absolute time is main time alone. At most one of overtime and increment is used.
struct TimeControl {
  Seconds main{0};

  // Byo-yomi is several periods of one move, and Canadian overtime one period of several.
  Seconds period{0};
  int periods = 0;
  int moves_per_period = 1;

  // Fischer: added after each move, up to the cap.
  Seconds increment{0};
  std::optional<Seconds> cap = {};
  std::optional<Seconds> longest_move = {};
};

// One player's clock, which runs by itself between the controller's reports.
class GameClock {
 public:
  explicit GameClock(const TimeControl& control);

  // As time_left gives it: `count` is 0 in main time, and else the moves or periods that are left.
  void report(Seconds left, int count);

  // Charges one move.
  void spend(Seconds used);
  bool has_run_out() const { return has_run_out_; }

  const TimeControl& control() const { return control_; }
  Seconds main_left() const { return main_left_; }
  Seconds period_left() const { return period_left_; }
  int moves_left_in_period() const { return moves_left_; }

 private:
  TimeControl control_;
  Seconds main_left_;
  Seconds period_left_;
  int periods_left_;
  int moves_left_;  // In this period.
  bool has_run_out_ = false;
};

}  // namespace ponnuki
