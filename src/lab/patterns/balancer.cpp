#include "lab/patterns/balancer.hpp"

#include <cmath>
#include <memory>

#include "evaluation/playout_survey.hpp"
#include "judge/borders.hpp"
#include "judge/life.hpp"
#include "lab/patterns/playout_terms.hpp"
#include "lab/patterns/softmax_learner.hpp"
#include "playout/final_position.hpp"
#include "playout/playout.hpp"

namespace ponnuki::lab {
namespace {

constexpr std::size_t kMostBalancedGames = 32'000;
constexpr int kGamesPerStep = 12;
constexpr int kPositionsPerGame = 6;
constexpr int kPlayoutsPerPosition = 12;
constexpr int kPlayoutsPerEnding = 32;

// Positions come from this last share of a game, where its end says much about them.
constexpr float kLateShare = 0.45F;

// A move is credited with what happens up to this many lines away. That is far less noisy than
// crediting it with the whole result.
constexpr int kCreditRadius = 3;

// AdaGrad. The large initial sum keeps rare terms, whose gradients are mostly noise, from drifting.
constexpr float kRate = 0.3F;
constexpr float kInitialSquares = 300;

// 1 for Black's points, -1 for White's, and 0 for those that say nothing.
PointMap<float> final_owners(const TrainingGame& game, const PlayoutPolicy& policy) {
  Board board = game.start;
  for (const Move move : game.moves) {
    if (board[move.point] == Cell::empty) board.play(move);
  }
  const Evidence survey = survey_by_playouts(board, policy, kPlayoutsPerEnding);
  const Borders borders = find_borders(board, judge_life(board, kChinese, survey), survey);
  PointMap<float> owners{};
  for (const Point point : board.size().points()) {
    const std::optional<Color> owner =
        borders.ground[point] == Ground::none ? color_of(board[point]) : borders.owner[point];
    if (owner) owners[point] = static_cast<float>(sign(*owner));
  }
  return owners;
}

// For each point, the sum of the values around it.
PointMap<float> neighbourhood_sums(const PointMap<float>& values, const Points& points,
                                   BoardSize size) {
  const auto sum_along = [&](const PointMap<float>& from, Offset step) {
    PointMap<float> sums{};
    for (const Point point : points) {
      const int at = step.right != 0 ? point.column() : point.row();
      const int last = (step.right != 0 ? size.columns : size.rows) - 1;
      for (int i = -std::min(at, kCreditRadius); i <= std::min(last - at, kCreditRadius); ++i) {
        sums[point] += from[point.shifted(i * step.right, i * step.up)];
      }
    }
    return sums;
  };
  return sum_along(sum_along(values, {1, 0}), {0, 1});
}

class Balancer {
 public:
  Balancer(const std::vector<float>& weights, const ShapeIndex& shapes)
      : base_{weights}, shapes_{shapes}, terms_{shapes}, shifts_(terms_.count()) {}

  std::vector<float> weights() const {
    std::vector<float> sums = terms_.sums([&](int term) { return shifts_[term].value; });
    for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += base_[i];
    return sums;
  }

  void step(std::span<const TrainingGame* const> games, float rate) {
    const PlayoutPolicy policy{shapes_, weights()};
    for (const TrainingGame* game : games) {
      const PointMap<float> owners = final_owners(*game, policy);
      const int late_moves = static_cast<int>(kLateShare * static_cast<float>(game->moves.size()));
      auto moves_left = std::ssize(game->moves);
      for_each_position(*game, [&](const FastBoard& board, Point) {
        if (--moves_left < late_moves && random_.below(late_moves) < kPositionsPerGame) {
          study(board, owners, policy);
        }
      });
    }
    for (Shift& shift : shifts_) {
      shift.squares += shift.gradient * shift.gradient;
      shift.value += rate * shift.gradient / std::sqrt(shift.squares);
      shift.gradient = 0;
    }
  }

 private:
  struct Shift {
    float value = 0;
    float gradient = 0;
    float squares = kInitialSquares;
  };

  // A term of a move that was played (1), or of one that a second draw gave instead (-1). On
  // average their difference is the gradient of the move's log-probability.
  struct Use {
    Point move;
    Point rival;
    float direction;
    int term;
  };

  struct Sample {
    std::vector<Use> uses;
    PointMap<float> owners{};
  };

  void play_out(Playout& playout, const Points& points, Sample& sample) {
    sample.uses.clear();
    playout.restart();
    const FastBoard& board = playout.board();
    for (int passes = 0; passes < 2 && playout.moves().size() < 3 * points.size();) {
      const Point move = playout.draw(random_);
      const Point rival = playout.draw(random_);
      if (move != rival) {
        for (const int term : terms_.of_move(board, playout.reply_features(), move)) {
          sample.uses.push_back({move, rival, 1, term});
        }
        for (const int term : terms_.of_move(board, playout.reply_features(), rival)) {
          sample.uses.push_back({move, rival, -1, term});
        }
      }
      passes = move.is_pass() ? passes + 1 : 0;
      playout.play(move);
    }
    for (const Point point : points) {
      sample.owners[point] = static_cast<float>(final_owner(board, point));
    }
  }

  void study(const FastBoard& start, const PointMap<float>& owners, const PlayoutPolicy& policy) {
    const Points points = start.size().points();
    const auto playout = std::make_unique<Playout>(start, policy);
    PointMap<float> totals{};
    for (Sample& sample : samples_) {
      play_out(*playout, points, sample);
      for (const Point point : points) totals[point] += sample.owners[point];
    }
    for (const Sample& sample : samples_) {
      // A playout is good where it departs from the others' mean in the direction of the truth.
      PointMap<float> merits{};
      for (const Point point : points) {
        if (owners[point] == 0) continue;
        const float mean = (totals[point] - sample.owners[point]) / (kPlayoutsPerPosition - 1);
        merits[point] = (owners[point] - mean) * (sample.owners[point] - mean);
      }
      const PointMap<float> credits = neighbourhood_sums(merits, points, start.size());
      for (const Use use : sample.uses) {
        // The choice matters both where the move was played and where the other one was not.
        const bool is_one_place =
            distance(offset_between(use.move, use.rival)) <= 2 * kCreditRadius;
        const float credit = (credits[use.move] + credits[use.rival]) * (is_one_place ? 0.5F : 1);
        shifts_[use.term].gradient += use.direction * credit;
      }
    }
  }

  const std::vector<float>& base_;
  const ShapeIndex& shapes_;
  PlayoutTerms terms_;
  std::vector<Shift> shifts_;
  std::array<Sample, kPlayoutsPerPosition> samples_;
  Random random_{1};
};

}  // namespace

std::vector<float> balance(const std::vector<float>& weights, const Corpus& corpus,
                           const ShapeIndex& shapes) {
  std::vector<const TrainingGame*> games;
  for (const TrainingGame& game : corpus) {
    if (game.was_counted) games.push_back(&game);
  }
  Random random{1};
  shuffle(games, random);
  games.resize(std::min(games.size(), kMostBalancedGames));

  const auto balancer = std::make_unique<Balancer>(weights, shapes);
  for (std::size_t first = 0; first + kGamesPerStep <= games.size(); first += kGamesPerStep) {
    const float share = static_cast<float>(first) / static_cast<float>(games.size());
    balancer->step(std::span{games}.subspan(first, kGamesPerStep), decayed(kRate, share));
  }
  return balancer->weights();
}

}  // namespace ponnuki::lab
