#include "player/game_clock.hpp"

namespace ponnuki {
namespace {

constexpr Seconds kNone{0};

// A move reaches the referee a little after the search has ended.
Seconds less_lag(Seconds time) {
  return std::max(time - std::min(Seconds{0.5}, Seconds{0.02} + 0.15 * time), kNone);
}

// Fewer than we will really make, because many searches stop early and the last moves are easy.
double moves_to_plan_for(const Game& game) {
  const double area = game.size().area();
  const double empties = area - game.board().stone_count();
  const bool is_opening = empties > 0.93 * area;
  return std::max(0.2 * empties, 5 + area / 18) * (is_opening ? 1.4 : 1);
}

}  // namespace

GameClock::GameClock(const TimeControl& control)
    : control_{control},
      main_left_{control.main},
      period_left_{control.period},
      periods_left_{control.periods},
      moves_left_{control.moves_per_period} {}

void GameClock::report(Seconds left, int count) {
  const bool is_overdrawn = left < kNone;
  left = std::max(left, kNone);
  if (count == 0 || control_.periods == 0) {
    *this = GameClock{control_};
    main_left_ = left;
    if (is_overdrawn) period_left_ = kNone;
    return;
  }
  main_left_ = kNone;
  period_left_ = left;
  const bool counts_moves = control_.moves_per_period > 1;
  moves_left_ = counts_moves ? count : 1;
  periods_left_ = counts_moves ? 1 : count;
}

void GameClock::spend(Seconds used) {
  if (control_.longest_move && used > *control_.longest_move) has_run_out_ = true;
  if (used <= main_left_ || control_.periods == 0) {
    has_run_out_ |= used > main_left_;
    main_left_ = std::max(main_left_ - used, kNone) + control_.increment;
    main_left_ = std::min(main_left_, control_.cap.value_or(main_left_));
    return;
  }
  period_left_ -= used - main_left_;
  main_left_ = kNone;
  for (; period_left_ < kNone && periods_left_ > 1; --periods_left_) {
    period_left_ += control_.period;
  }
  has_run_out_ |= period_left_ < kNone;
  if (--moves_left_ <= 0) {
    period_left_ = control_.period;
    moves_left_ = control_.moves_per_period;
  }
}

Seconds GameClock::overtime_for_move() const {
  if (control_.periods == 0) return kNone;
  // Lag adds up over a period's moves, so the margin must not shrink as the period is used.
  const Seconds margin =
      control_.period - less_lag(control_.period) + Seconds{0.003} * control_.moves_per_period;
  return std::max(period_left_ - margin, kNone) / moves_left_;
}

Budget GameClock::budget(const Game& game) const {
  const Seconds overtime = overtime_for_move();
  Seconds spendable = main_left_;
  if (control_.periods == 0 || period_left_ == kNone) {
    // Enough to play out a long game at once, against an opponent who will not stop.
    const Seconds reserve = Seconds{0.2 + 0.004 * game.size().area()} + 0.03 * control_.main;
    spendable = control_.increment > Seconds{0.02}
                    ? less_lag(main_left_)
                    : std::max(main_left_ - std::min(reserve, 0.4 * control_.main), kNone);
  }
  const Seconds share =
      std::min(spendable / moves_to_plan_for(game) + 0.9 * control_.increment, 0.6 * spendable);
  Budget budget{.usual = share + overtime,
                .longest = std::min(2.5 * share, std::max(share, spendable / 3)) + overtime};
  if (control_.longest_move) {
    budget.longest = std::min(*budget.longest, less_lag(*control_.longest_move));
    budget.usual = std::min(*budget.usual, *budget.longest);
  }
  // Time that cannot be kept for later may as well be used.
  const bool is_at_cap = control_.cap && main_left_ >= *control_.cap;
  budget.may_stop_early = (share > overtime && !is_at_cap) || (overtime > kNone && moves_left_ > 3);
  return budget;
}

}  // namespace ponnuki
