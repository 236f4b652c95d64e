#pragma once

#include <stop_token>

#include "coach/places.hpp"
#include "coach/rank_estimate.hpp"
#include "coach/remark.hpp"
#include "records/record.hpp"
#include "search/analyser.hpp"
#include "search/search_params.hpp"

namespace ponnuki {

inline constexpr Score kDoubtfulLoss{2};
inline constexpr Score kBadLoss{5};

// What the review makes of one move.
struct MoveReview {
  Move move;
  int number;        // Among the moves and passes, from 1.
  std::size_t step;  // In the game.
  int depth;         // Of its node in the record.

  // Afterwards.
  double black_win_rate = 0.5;
  Score black_lead = {};

  // Against the first move of the better line. None is lost by the search's own choice.
  Score loss = {};
  Points better = {};
  std::optional<Remark> remark = {};
  // What the two lines are expected to give to different sides.
  std::optional<Point> place_of_loss = {};
  std::optional<Stake> stake = {};

  bool is_good = false;
  std::optional<int> repeats = {};  // The number of an earlier move that missed the same chance.

  bool is_mistake() const { return loss >= kDoubtfulLoss; }
};

struct Review {
  Game game;
  std::vector<MoveReview> moves;
  // The moves to learn most from, by their place in `moves`, the worst first.
  ByColor<std::vector<std::size_t>> lessons = {};
  std::optional<Color> only = {};
  ByColor<RankEvidence> ranks = {};
};

struct ReviewTask {
  std::optional<Color> only = {};  // Whose moves to judge.
  SearchParams params = {};
  // Of the first look at each position. Without one, it suits the size of the board.
  std::optional<Budget> budget = {};
  int threads = 1;
  std::uint64_t seed = 0;
  std::stop_token stop = {};
  std::function<void(double share_done)> progress = {};
};

// Of a game that was replayed from the whole record. Throws an InputError if it is stopped.
Review review_game(const Game& game, const sgf::Record& record, const ReviewTask& task,
                   const Evaluator& evaluator);

}  // namespace ponnuki
