#include "coach/lessons.hpp"

#include <cmath>

namespace ponnuki {
namespace {

using enum Finding::Kind;

constexpr std::size_t kCandidates = 5;
constexpr int kGoodMoves = 2;

// What a side's first lesson has to lose, its second, and so on.
constexpr std::array kLossesOfLessons{kDoubtfulLoss, Score{3}, Score{3}, Score{4}, Score{4}};

// After so many moves without a mistake about them, the same stones begin a new episode.
constexpr int kLongestLull = 24;

constexpr int kLongestExchange = 3;

constexpr int kMostPointsOfStone = 6;

// With a reason less clear than this, a mistake is only a side's first lesson, and only if it is a
// big one. With no reason, it has to be larger still.
constexpr double kClearReason = 0.35;
constexpr Score kLossWithoutReason{10};

// Later on, a pupil is already in trouble, so a later move has to teach this much more.
constexpr double kMuchBetter = 1.15;

bool share_stones(const Finding& one, const Finding& other) {
  return overlap(one.stones, other.stones) || overlap(one.stones, other.others) ||
         overlap(one.others, other.stones) || overlap(one.others, other.others);
}

bool have_same_subject(const Finding& one, const Finding& other) {
  if (share_stones(one, other)) return true;
  if (one.is_about_the_move() || other.is_about_the_move()) return false;
  const Point first = one.advice();
  const Point second = other.advice();
  // Two fights can lie side by side.
  const bool are_fights = !one.stones.empty() && !other.stones.empty();
  return first == second || (!are_fights && is_within(1, first, {second}));
}

// What the words on a mistake are about.
Points site_of(const Critique& critique) {
  Points site = critique.main().area;
  site.push_back(critique.main().advice());
  for (const Finding& found : critique.findings) {
    for (const Points* part : {&found.stones, &found.others}) {
      site.insert(site.end(), part->begin(), part->end());
    }
  }
  return site;
}

// Stones that lie side by side are one fight, if the moves are no further apart than the lull.
bool are_alike(const MoveReview& one, const MoveReview& other, int lull) {
  const Finding& first = one.critique.findings.front();
  const bool repeats_advice = one.move.color == other.move.color && first.is_about_the_move() &&
                              first.kind == other.critique.findings.front().kind;
  const bool are_one_exchange = one.move.color != other.move.color &&
                                std::abs(one.number - other.number) <= kLongestExchange &&
                                is_within(1, one.move.point, {other.move.point});
  if (repeats_advice || are_one_exchange) return true;
  const Points site = site_of(other.critique);
  const int reach = std::abs(one.number - other.number) <= lull ? 1 : 0;
  return std::ranges::any_of(site_of(one.critique),
                             [&](Point point) { return is_within(reach, point, site); });
}

// From 0 to 1.
double clarity_of(const Critique& critique) {
  const Finding& first = critique.findings.front();
  // Two sizes alone teach something only if they are far apart.
  if (first.kind == small_move) return first.has_sizes_far_apart() ? 0.3 : 0;
  if (first.kind == unexplained) return 0;
  const Finding& found = critique.main();
  // A stone or two do not make plain why so much is lost.
  const bool is_slight =
      critique.findings.size() == 1 && found.is_about_a_fight() &&
      critique.loss > Score{kMostPointsOfStone *
                            static_cast<int>(found.stones.size() + found.others.size() + 1)};
  return is_slight ? 0.4 : (found.certainty == Certainty::estimated ? 0.7 : 1);
}

double merit_of(const MoveReview& mistake) {
  constexpr Score kDecisiveLoss{30};
  const double clarity = std::max(clarity_of(mistake.critique), 0.1);
  return std::sqrt(std::min(mistake.critique.loss, kDecisiveLoss).points()) * clarity *
         (1 + mistake.avoidability) / 2;
}

// The episodes, in their order, that do not repeat one before them. The sides take turns, so that
// a fight which both got wrong does not always go to the same one.
std::vector<std::size_t> distinct_moves(
    const std::vector<MoveReview>& moves, std::vector<Episode> episodes,
    const std::function<bool(const MoveReview&, std::size_t)>& fits) {
  std::vector<std::size_t> chosen;
  ByColor<std::size_t> counts;
  while (!episodes.empty()) {
    const auto next = std::ranges::min_element(
        episodes, {}, [&](const Episode& one) { return counts[moves[one.told].move.color]; });
    const MoveReview& move = moves[next->told];
    // A large group borders on most of a small board, and must not leave a side with no lesson.
    const int lull = counts[move.move.color] == 0 ? kLongestExchange : kLongestLull;
    const auto is_alike = [&](std::size_t other) { return are_alike(move, moves[other], lull); };
    if (fits(move, counts[move.move.color]) && std::ranges::none_of(chosen, is_alike)) {
      chosen.push_back(next->told);
      ++counts[move.move.color];
    }
    episodes.erase(next);
  }
  return chosen;
}

}  // namespace

std::vector<Episode> episodes_in(const std::vector<MoveReview>& moves) {
  std::vector<Episode> episodes;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const MoveReview& move = moves[index];
    if (!move.is_mistake()) continue;
    const auto goes_on = [&](const Episode& episode) {
      const MoveReview& last = moves[episode.moves.back()];
      return last.move.color == move.move.color && move.number - last.number <= kLongestLull &&
             (have_same_subject(last.critique.main(), move.critique.main()) ||
              have_same_subject(moves[episode.told].critique.main(), move.critique.main()));
    };
    const auto same = std::ranges::find_if(episodes, goes_on);
    if (same == episodes.end()) {
      episodes.push_back({{index}, index, merit_of(move)});
      continue;
    }
    same->moves.push_back(index);
    const MoveReview& told = moves[same->told];
    // A ladder is best learned before its first step.
    const bool is_ladder = told.critique.main().punishment_manner == Manner::ladder;
    const bool teaches_more = !is_ladder && merit_of(move) > kMuchBetter * merit_of(told);
    if (move.is_confirmed == told.is_confirmed ? teaches_more : move.is_confirmed) {
      same->told = index;
    }
  }
  for (Episode& episode : episodes) {
    // A mistake that is made again is more worth unlearning.
    episode.merit = merit_of(moves[episode.told]) *
                    std::sqrt(std::sqrt(static_cast<double>(episode.moves.size())));
  }
  std::ranges::stable_sort(episodes, std::greater{}, &Episode::merit);
  return episodes;
}

std::vector<std::size_t> candidates_for_lessons(const std::vector<MoveReview>& moves) {
  return distinct_moves(moves, episodes_in(moves),
                        [](const MoveReview&, std::size_t count) { return count < kCandidates; });
}

void choose_lessons(Review& review) {
  std::vector<MoveReview>& moves = review.moves;
  const std::vector<Episode> episodes = episodes_in(moves);
  for (const Episode& episode : episodes) {
    for (const std::size_t index : episode.moves) {
      if (index != episode.told) moves[index].told_at = moves[episode.told].number;
    }
  }
  const auto fits = [&](const MoveReview& move, std::size_t count) {
    if (review.failure.empty() && !move.is_confirmed) return false;
    const Finding& found = move.critique.main();
    // So early, a pass is how a record gives a handicap.
    if (found.kind == early_pass && move.stage == Stage::opening) return false;
    if (const double clarity = clarity_of(move.critique); clarity < kClearReason) {
      return count == 0 && move.critique.loss >= (clarity > 0 ? kBadLoss : kLossWithoutReason);
    }
    if (found.certainty == Certainty::estimated && move.critique.loss < kLossesOfLessons.back()) {
      return false;
    }
    return count < kLossesOfLessons.size() && move.critique.loss >= kLossesOfLessons[count];
  };
  std::vector<std::size_t> chosen = distinct_moves(moves, episodes, fits);
  std::ranges::stable_sort(chosen, std::greater{},
                           [&](std::size_t index) { return moves[index].critique.loss; });
  for (const std::size_t index : chosen) {
    review.players[moves[index].move.color].lessons.push_back({index});
  }
}

// Those about the most stones.
void keep_best_praise(std::vector<MoveReview>& moves) {
  std::vector<std::pair<MoveReview*, Finding>> good;
  for (MoveReview& move : moves) {
    if (move.achievement) good.emplace_back(&move, *move.achievement);
    move.achievement.reset();
  }
  std::ranges::stable_sort(good, std::greater{},
                           [](const auto& one) { return one.second.stones.size(); });
  ByColor<std::vector<Finding>> kept;
  for (const auto& [move, deed] : good) {
    std::vector<Finding>& own = kept[move->move.color];
    if (own.size() < kGoodMoves && std::ranges::none_of(own, std::bind_front(share_stones, deed))) {
      move->achievement = own.emplace_back(deed);
    }
  }
}

}  // namespace ponnuki
