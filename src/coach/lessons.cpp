#include "coach/lessons.hpp"

namespace ponnuki {
namespace {

constexpr std::size_t kLeastLessons = 3;
constexpr std::size_t kMostLessons = 5;
constexpr int kGoodMoves = 2;

// A chance has passed once a player has gone this many moves without missing it.
constexpr std::size_t kLongestGap = 8;

// A lesson shows the first miss, unless a later one loses this many times as much.
constexpr double kMuchWorse = 1.5;

bool is_about_the_move_itself(const MoveReview& mistake) {
  using enum Remark::Kind;
  return mistake.remark &&
         (mistake.remark->kind == fills_eye || mistake.remark->kind == self_atari);
}

bool misses_same_chance(const MoveReview& earlier, const MoveReview& later) {
  if (is_about_the_move_itself(later)) return false;
  const Point first = earlier.better.front();
  const Point second = later.better.front();
  if (first.is_pass() || second.is_pass()) return first == second;
  const auto is_shared = [&](Point stone) { return contains(earlier.remark->stones, stone); };
  return king_moves(first, second) <= 1 ||
         (earlier.remark && later.remark && std::ranges::any_of(later.remark->stones, is_shared));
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
      return index - lesson.last <= kLongestGap && misses_same_chance(moves[lesson.last], move);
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
  for (int rank = 0; MoveReview * move : good) move->is_good = rank++ < kGoodMoves;
}

}  // namespace

void choose_lessons(Review& review) {
  for (const Color color : kColors) {
    review.lessons[color] = lessons_of(color, review.moves);
    keep_best_praise(color, review.moves);
  }
}

}  // namespace ponnuki
