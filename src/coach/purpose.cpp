#include "coach/purpose.hpp"

#include <fmt/core.h>

#include "coach/finding_words.hpp"
#include "coach/problem.hpp"
#include "rules/explanation.hpp"

namespace ponnuki {
namespace {

// Of each search, times the board's points.
constexpr int kVisitsOfLookTimesArea = 50'000;
constexpr int kMostVisitsOfLook = 300;

constexpr Score kLeastWarning{3};

Budget budget_for(BoardSize size) {
  return {.visits = std::min(kVisitsOfLookTimesArea / size.area(), kMostVisitsOfLook)};
}

std::string sentence_on(const std::optional<Finding>& achievement) {
  return achievement ? fmt::format("It {}.", achievement_in(*achievement)) : "";
}

// A warning, or what the move does to stones. Empty if there is neither.
std::string remark_on(const Game& game, Move move, Examiner& examiner) {
  Evaluator& evaluator = examiner.evaluator();
  if (const auto problem = problem_area(game) ? LifeProblem::of(game, evaluator) : std::nullopt) {
    const Critique critique = problem->criticise(game, move, evaluator);
    return critique.findings.empty() ? sentence_on(problem->achievement(game, move, evaluator))
                                     : reason_for(critique, game.size());
  }
  const Budget budget = budget_for(game.size());
  const Comparison comparison = examiner.compare(game, move, budget);
  if (comparison.loss >= kLeastWarning) {
    const Critique critique = examiner.criticise(game, comparison, Thoroughness::full);
    return fmt::format("{} That loses {}.", reason_for(critique, game.size()),
                       about_points(critique.loss));
  }
  if (comparison.loss >= kDoubtfulLoss || move.point.is_pass()) return "";
  return sentence_on(examiner.achievement(game, examiner.against_pass(game, move, budget)));
}

std::string size_of(const Game& game, const Comparison& worth) {
  const auto [color, point] = worth.better.line.front();
  if (worth.loss < Score{1.5}) return "It is a small move, worth a point or less over a pass.";
  const bool is_local = worth.is_explained_by(worth.gain_around({point}, game.size()));
  return fmt::format("It gains {} {} over a pass{}.", title(color), about_points(worth.loss),
                     is_local ? ", most of all " + place_name(game.size(), point) : "");
}

}  // namespace

std::string purpose_of(const Game& game, Move move, Examiner examiner) {
  if (move.point.is_pass()) return "Ponnuki finds no move that would gain anything.";
  const Comparison worth = examiner.against_pass(game, move, budget_for(game.size()));
  const std::optional<Finding> achievement = examiner.achievement(game, worth);
  return achievement ? sentence_on(achievement) : size_of(game, worth);
}

std::string appraisal_of(const Game& game, Move move, Examiner examiner) {
  const std::string remark = remark_on(game, move, examiner);
  return remark.empty() ? size_of(game, examiner.against_pass(game, move, budget_for(game.size())))
                        : remark;
}

std::string explain_and_remark(const Game& game, Move move, Examiner examiner) {
  std::string text = explain_move(game, move);
  if (!game.is_legal(move) || game.move_count() + 2 * kMaxArea > Game::kMaxMoves) return text;
  return std::string{trim(text + ' ' + remark_on(game, move, examiner))};
}

}  // namespace ponnuki
