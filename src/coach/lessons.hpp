#pragma once

#include "coach/review.hpp"

namespace ponnuki {

// One side's run of mistakes about the same stones or place, by their places among the moves.
struct Episode {
  std::vector<std::size_t> moves;
  std::size_t told;  // Where it can best be learned.
  double merit;      // As a lesson.
};

// Of both sides, the most instructive first.
std::vector<Episode> episodes_in(const std::vector<MoveReview>& moves);

// The mistakes that are worth the longest look.
std::vector<std::size_t> candidates_for_lessons(const std::vector<MoveReview>& moves);

// Ties each mistake to its episode, and gives each side its lessons. No two are about the same
// stones. Each is confirmed, unless the analyser failed before that.
void choose_lessons(Review& review);

void keep_best_praise(std::vector<MoveReview>& moves);

}  // namespace ponnuki
