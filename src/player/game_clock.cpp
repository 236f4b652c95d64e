#include "player/game_clock.hpp"

#include <algorithm>

namespace ponnuki {
namespace {

constexpr Seconds kNone{0};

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
  // More than a period holds is a Fischer bank, from a bridge that knows only Canadian time.
  const bool is_bank = control_.moves_per_period == 1 && control_.periods == 1;
  period_left_ = is_bank ? std::min(left, control_.period) : left;
  main_left_ = left - period_left_;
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

}  // namespace ponnuki
