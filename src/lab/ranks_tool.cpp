#include <fmt/core.h>

#include <cmath>

#include "coach/rank_estimate.hpp"
#include "evaluation/models.hpp"
#include "lab/progress.hpp"
#include "lab/ranked_games.hpp"
#include "lab/tool.hpp"

namespace ponnuki::lab {
namespace {

constexpr int kGamesOfBatch = 10;
constexpr int kWrongBy = 10;

struct Mean {
  double sum = 0;
  int count = 0;

  void add(double value) {
    sum += value;
    ++count;
  }
  double value() const { return sum / std::max(count, 1); }
};

struct BandFigures {
  Mean same_move, loss_if_true, loss_if_lower, loss_if_higher;
  Mean error, in_range, error_of_batch;

  void print(const std::string& name) const {
    print_line(fmt::format("{:5}{:7}{:9.1f}%{:9.3f}{:9.3f}{:9.3f}{:7}{:7.1f}{:9.0f}%{:9.1f}", name,
                           same_move.count, 100 * same_move.value(), loss_if_true.value(),
                           loss_if_lower.value(), loss_if_higher.value(), error.count,
                           error.value(), 100 * in_range.value(), error_of_batch.value()));
  }
};

// Every third move, which is enough beside the estimate's cost.
void test_policy(RankedSide side, HumanPolicy& people, std::span<BandFigures* const> figures) {
  Game& game = side.game;
  const std::array ranks{side.rank, Rank::from_steps(side.rank.steps() - kWrongBy),
                         std::min(Rank::from_steps(side.rank.steps() + kWrongBy), Rank::dan(7))};
  for (std::optional<Move> move; (move = game.recent_move());) {
    game.undo();
    if (move->color != side.color || game.move_count() % 3 != 0 || !game.is_legal(*move)) continue;
    Points moves = game.legal_points(side.color);
    moves.push_back(kPass);
    const Point first =
        std::ranges::max(people(game, side.color, side.rank, moves), {}, &WeightedMove::prior).move;
    const std::vector<float> chances = people.chances_of(game, *move, ranks);
    for (BandFigures* one : figures) {
      one->same_move.add(first == move->point ? 1 : 0);
      one->loss_if_true.add(-std::log(chances[0]));
      one->loss_if_lower.add(-std::log(chances[1]));
      one->loss_if_higher.add(-std::log(chances[2]));
    }
  }
}

void test_estimates(std::span<const RankedSide> sides, HumanPolicy& people,
                    std::span<BandFigures* const> figures) {
  RankEvidence batch;
  Mean rank_of_batch;
  for (const auto& [game, color, rank] : sides) {
    const RankEvidence evidence{game, color, people};
    const std::optional<RankEstimate> estimate = evidence.estimate();
    if (!estimate) continue;
    batch += evidence;
    rank_of_batch.add(rank.steps());
    const bool is_full = rank_of_batch.count == kGamesOfBatch;
    for (BandFigures* one : figures) {
      one->error.add(std::abs(estimate->rank() - rank));
      one->in_range.add(estimate->lowest() <= rank && rank <= estimate->highest() ? 1 : 0);
      if (is_full) {
        one->error_of_batch.add(std::abs(batch.estimate()->mean - rank_of_batch.value()));
      }
    }
    if (is_full) {
      batch = {};
      rank_of_batch = {};
    }
  }
}

int run_ranks(const Arguments& arguments) {
  const auto bands = load_bands(arguments.operands(), arguments.integer("games", 1, 100'000));
  const Models models;
  HumanPolicy people{models.network()};
  print_line("       the policy:        cross-entropy if told        the estimate's error:");
  print_line("band   moves same move the rank 10 lower 10 higher games of one in range of ten");
  BandFigures all;
  BandFigures kyus;
  for (const auto& [band, sides] : bands) {
    BandFigures own;
    std::vector figures{&own, &all};
    if (band < Rank::dan(1)) figures.push_back(&kyus);
    for (const RankedSide& side : sides) test_policy(side, people, figures);
    test_estimates(sides, people, figures);
    own.print(to_string(band));
  }
  kyus.print("kyu");
  all.print("all");
  return 0;
}

}  // namespace

Tool ranks_tool() {
  return {"ranks",
          "SGF_FILE_OR_FOLDER...",
          "Test the human policy and the estimate of a rank on ranked players' games",
          {{"games", "N", "for each band of five ranks", "60"}},
          run_ranks};
}

}  // namespace ponnuki::lab
