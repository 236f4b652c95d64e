#include "coach/lessons.hpp"

namespace ponnuki {
namespace {

constexpr std::size_t kLeastLessons = 3;
constexpr std::size_t kMostLessons = 5;
constexpr std::size_t kGoodMoves = 2;

// After so many moves without a miss, a chance is a new one, unless point and stones are the same.
constexpr std::size_t kLongestGap = 8;

bool is_about_the_move_itself(const MoveReview& mistake) {
  using enum Remark::Kind;
  return mistake.remark &&
         (mistake.remark->kind == fills_eye || mistake.remark->kind == self_atari);
}

Points stones_concerned(const MoveReview& mistake) {
  if (mistake.remark) return mistake.remark->stones;
  return mistake.stake ? mistake.stake->stones : Points{};
}

bool concern_same_stones(const MoveReview& one, const MoveReview& other) {
  const Points stones = stones_concerned(one);
  return std::ranges::any_of(stones_concerned(other),
                             [&](Point stone) { return contains(stones, stone); });
}

bool misses_same_chance(const MoveReview& earlier, const MoveReview& later) {
  if (is_about_the_move_itself(later)) return false;
  const Point first = earlier.better.front();
  const Point second = later.better.front();
  if (later.step - earlier.step > kLongestGap) {
    return first == second && concern_same_stones(earlier, later);
  }
  if (first == second || first.is_pass() || second.is_pass()) return first == second;
  const bool is_near = king_moves(first, second) == 1;
  if (stones_concerned(earlier).empty() || stones_concerned(later).empty()) return is_near;
  // Two fights can lie side by side.
  return (is_near || (earlier.remark && later.remark)) && concern_same_stones(earlier, later);
}

std::vector<std::size_t> lessons_of(Color color, std::vector<MoveReview>& moves) {
  struct Lesson {
    std::size_t shown;
    std::size_t last;
    Score loss;
  };
  std::vector<Lesson> lessons;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    MoveReview& move = moves[index];
    if (move.move.color != color || !move.is_mistake()) continue;
    const auto same = std::ranges::find_if(lessons, [&](const Lesson& lesson) {
      return misses_same_chance(moves[lesson.last], move) ||
             misses_same_chance(moves[lesson.shown], move);
    });
    if (same == lessons.end()) {
      lessons.push_back({index, index, move.loss});
    } else if (move.loss.points() > kMuchWorse * same->loss.points()) {
      *same = {index, index, move.loss};
    } else {
      move.repeats = moves[same->shown].number;
      same->last = index;
    }
  }
  std::ranges::stable_sort(lessons, std::greater{}, &Lesson::loss);
  std::vector<std::size_t> chosen;
  for (const Lesson& lesson : lessons) {
    if (chosen.size() < (lesson.loss >= kBadLoss ? kMostLessons : kLeastLessons)) {
      chosen.push_back(lesson.shown);
    }
  }
  return chosen;
}

// Those that can be explained come first, and of them those about the most stones.
void keep_best_praise(Color color, std::vector<MoveReview>& moves) {
  std::vector<MoveReview*> good;
  for (MoveReview& move : moves) {
    if (move.is_good && move.move.color == color) good.push_back(&move);
  }
  std::ranges::stable_sort(good, std::greater{}, [](const MoveReview* move) {
    return move->remark ? move->remark->stones.size() : 0;
  });
  std::vector<const MoveReview*> kept;
  for (MoveReview* move : good) {
    const auto is_alike = [&](const MoveReview* other) {
      return concern_same_stones(*other, *move);
    };
    move->is_good = kept.size() < kGoodMoves && std::ranges::none_of(kept, is_alike);
    if (move->is_good) kept.push_back(move);
  }
}

}  // namespace

void choose_lessons(Review& review) {
  for (const Color color : kColors) {
    review.lessons[color] = lessons_of(color, review.moves);
    keep_best_praise(color, review.moves);
  }
}

}  // namespace ponnuki
