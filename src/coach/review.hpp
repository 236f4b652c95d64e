#pragma once

#include <climits>

#include "coach/exercise.hpp"
#include "coach/final_count.hpp"
#include "coach/rank_estimate.hpp"
#include "judge/judgement.hpp"
#include "records/record.hpp"

namespace ponnuki {

// What the review makes of one move.
struct MoveReview {
  Move move;
  int number;  // Among the moves and passes, from 1.
  int depth;   // Of its node in the record.

  // Afterwards, if the position was searched.
  std::optional<Score> black_lead = {};
  double black_win_rate = 0.5;
  Stage stage = Stage::opening;

  bool is_judged = false;
  Critique critique = {};
  std::optional<Finding> achievement = {};  // Of a move that is praised.

  // Of a mistake. From 0 to 1: how surely a player a few ranks stronger would have done better.
  double avoidability = 1;
  bool is_confirmed = false;        // By the longest look.
  std::optional<int> told_at = {};  // The number of the move that stands for its episode.

  bool is_mistake() const { return !critique.findings.empty(); }
  bool operator==(const MoveReview&) const = default;
};

struct Lesson {
  std::size_t move;  // Its place among the review's.
  Exercise exercise = {};

  bool operator==(const Lesson&) const = default;
};

struct PlayerReview {
  bool is_judged = false;
  Rank rank = Rank::kyu(15);  // That the lessons are fitted to.
  RankEvidence evidence = {};
  std::vector<Lesson> lessons = {};  // The costliest first.

  bool operator==(const PlayerReview&) const = default;
};

// Move numbers, both included.
struct MoveRange {
  int first = 1;
  int last = INT_MAX;

  bool contains(int number) const { return number >= first && number <= last; }
  bool operator==(const MoveRange&) const = default;
};

struct Review {
  Game game;
  // As the record gives them.
  std::string result = {};
  ByColor<std::string> ranks = {};

  std::vector<MoveReview> moves = {};
  MoveRange range = {};
  ByColor<PlayerReview> players = {};
  std::optional<FinalCount> count = {};  // Of a game that was played to its end.
  bool is_problem = false;
  std::string effort = {};   // The options that it was made with, where not the usual ones.
  std::string failure = {};  // Why the analyser did not see it through.

  // A review that has the moves of a game, replayed from the whole record, and says nothing yet.
  static Review blank(Game game, const sgf::Record& record);

  Game before(std::size_t move) const;
  bool has_judged(Color color) const {
    return std::ranges::any_of(
        moves, [&](const MoveReview& one) { return one.is_judged && one.move.color == color; });
  }
};

struct ReviewTask {
  std::optional<Color> only = {};  // Whose moves to judge.
  MoveRange range = {};
  std::optional<Rank> rank = {};  // Of both players, whatever the record says.
  SearchMeans means = {};
  // Of the first look at each position. Without one, it suits the size of the board.
  std::optional<Budget> budget = {};
  int threads = 1;
  std::function<void(double share_done)> progress = {};
};

// Fills in a blank review. Throws an InputError if it is stopped, or if the analyser fails before
// it has done anything.
Review review_game(Review blank, const ReviewTask& task, const Evaluator& evaluator,
                   const HumanPolicy& people);

}  // namespace ponnuki
