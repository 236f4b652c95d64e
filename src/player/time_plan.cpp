#include "player/time_plan.hpp"

namespace ponnuki {
namespace {

constexpr Seconds kNoTime{0};

// A move reaches the referee a little after the search has ended.
constexpr Seconds kLeastLag{0.02};
constexpr Seconds kMostLag{0.5};
constexpr double kLagShare = 0.15;
constexpr Seconds kLagOfEachMove{0.003};

// Enough to play out a long game at once, against an opponent who will not stop.
constexpr Seconds kLeastReserve{0.2};
constexpr Seconds kReserveForEachPoint{0.004};
constexpr double kReserveShare = 0.03;
constexpr double kMostReserveShare = 0.4;

constexpr double kIncrementShare = 0.9;
constexpr double kMostShareOfOneMove = 0.6;

// A search that is still in doubt may take this many times its share, up to a part of what is left.
constexpr double kExtension = 2.5;
constexpr double kMostShareOfExtension = 1.0 / 3;

// With more moves than this left in a period, time that is saved can still be used.
constexpr int kFewMoves = 3;

Seconds less_lag(Seconds time) {
  return std::max(time - std::min(kMostLag, kLeastLag + kLagShare * time), kNoTime);
}

// Fewer than we will really make, because many searches stop early and the last moves are easy.
double moves_to_plan_for(const Game& game) {
  const double area = game.size().area();
  const double empties = area - game.board().stone_count();
  return std::max(empties / 5, 5 + area / 18);
}

Seconds overtime_for_move(const GameClock& clock) {
  const TimeControl& control = clock.control();
  if (control.periods == 0) return kNoTime;
  // Lag adds up over a period's moves, so the margin must not shrink as the period is used.
  const Seconds margin =
      control.period - less_lag(control.period) + kLagOfEachMove * control.moves_per_period;
  return std::max(clock.period_left() - margin, kNoTime) / clock.moves_left_in_period();
}

Seconds spendable_main_time(const GameClock& clock, BoardSize size) {
  const TimeControl& control = clock.control();
  if (control.periods > 0 && clock.period_left() > kNoTime) return clock.main_left();
  if (control.increment > kLeastLag) return less_lag(clock.main_left());
  const Seconds reserve =
      kLeastReserve + kReserveForEachPoint * size.area() + kReserveShare * control.main;
  return std::max(clock.main_left() - std::min(reserve, kMostReserveShare * control.main), kNoTime);
}

}  // namespace

Budget plan_time(const GameClock& clock, const Game& game) {
  const TimeControl& control = clock.control();
  const Seconds overtime = overtime_for_move(clock);
  const Seconds spendable = spendable_main_time(clock, game.size());
  const Seconds share =
      std::min(spendable / moves_to_plan_for(game) + kIncrementShare * control.increment,
               kMostShareOfOneMove * spendable);
  const Seconds extended =
      std::min(kExtension * share, std::max(share, kMostShareOfExtension * spendable));
  Budget budget{.usual = share + overtime, .longest = extended + overtime};
  if (control.longest_move) {
    budget.longest = std::min(*budget.longest, less_lag(*control.longest_move));
    budget.usual = std::min(*budget.usual, *budget.longest);
  }
  // Time that cannot be kept for later may as well be used.
  const bool is_at_cap = control.cap && clock.main_left() >= *control.cap;
  budget.may_stop_early = (share > overtime && !is_at_cap) ||
                          (overtime > kNoTime && clock.moves_left_in_period() > kFewMoves);
  return budget;
}

}  // namespace ponnuki
