#include "coach/progress.hpp"

namespace ponnuki {

void StagedLosses::add(const Review& review, Color color) {
  for (const MoveReview& move : review.moves) {
    if (!move.is_judged || review.is_problem || move.move.color != color) continue;
    for (Losses* losses : {&all, &stages[static_cast<std::size_t>(move.stage)]}) {
      ++losses->moves;
      losses->total += std::min(move.critique.loss, kLargestCountedLoss);
    }
  }
}

void Progress::add(std::size_t game, const Review& review, Color color) {
  const PlayerReview& player = review.players[color];
  ++games_;
  evidence_ += player.evidence;
  losses_.add(review, color);
  for (std::size_t index = 0; index < review.moves.size(); ++index) {
    const MoveReview& move = review.moves[index];
    if (move.move.color != color || !move.is_mistake() || move.told_at) continue;
    const Habit* habit = habit_in(move.critique);
    if (habit == nullptr) continue;
    auto known = std::ranges::find(habits_, habit, &Recurrence::habit);
    if (known == habits_.end()) known = habits_.insert(known, {habit});
    const bool is_lesson = std::ranges::count(player.lessons, index, &Lesson::move) > 0;
    known->examples.push_back({game, move.number, move.critique.loss, is_lesson});
    if (!review.is_problem) known->loss += std::min(move.critique.loss, kLargestCountedLoss);
  }
}

std::vector<Progress::Recurrence> Progress::habits() const {
  std::vector<Recurrence> sorted = habits_;
  std::ranges::stable_sort(sorted, std::greater{}, &Recurrence::loss);
  for (Recurrence& one : sorted) {
    std::ranges::stable_sort(one.examples, std::greater{}, [](const Example& example) {
      return std::pair{example.is_lesson, example.loss};
    });
  }
  return sorted;
}

}  // namespace ponnuki
