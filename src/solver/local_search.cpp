#include "solver/local_search.hpp"

#include "base/files.hpp"
#include "search/tree_search.hpp"

namespace ponnuki {
namespace {

constexpr int kReach = 3;
constexpr std::size_t kTreeBytes = 8 * kMegabyte;

class LocalEvaluator final : public Evaluator {
 public:
  LocalEvaluator(std::unique_ptr<Evaluator> whole, Points group, Points nearby,
                 std::function<void()> on_evaluation)
      : whole_{std::move(whole)},
        group_{std::move(group)},
        nearby_{std::move(nearby)},
        on_evaluation_{std::move(on_evaluation)} {}

  std::unique_ptr<Evaluator> sibling() const override {
    return std::make_unique<LocalEvaluator>(whole_->sibling(), group_, nearby_, on_evaluation_);
  }
  void set_root(const Game& game, Color to_move, std::uint64_t seed) override {
    whole_->set_root(game, to_move, seed);
  }
  void return_to_root() override { whole_->return_to_root(); }
  void play(Point move) override { whole_->play(move); }
  const FastBoard& board() const override { return whole_->board(); }
  const Ownership& ownership() override { return whole_->ownership(); }
  Evidence survey(const Board& stones, const Rules& rules, const SurveyTask& task) override {
    return whole_->survey(stones, rules, task);
  }

  void policy(std::span<WeightedMove> moves) override {
    whole_->policy(moves);
    float total = 1e-20F;
    for (auto& [move, prior] : moves) total += prior = contains(nearby_, move) ? prior : 0;
    for (auto& [move, prior] : moves) prior = move.is_pass() ? kPassPrior : prior / total;
  }

  Evaluation evaluate() override {
    on_evaluation_();
    Evaluation evaluation = whole_->evaluate();
    const auto black_sum = [&owners = ownership()](const Points& points) {
      double sum = 0;
      for (const Point point : points) sum += owners.of(Color::black, point);
      return sum;
    };
    evaluation.win_rate =
        static_cast<float>(1 + black_sum(group_) / static_cast<double>(group_.size())) / 2;
    evaluation.lead = Score{black_sum(nearby_)};
    return evaluation;
  }

 private:
  static constexpr float kPassPrior = 0.01F;

  std::unique_ptr<Evaluator> whole_;
  Points group_;
  Points nearby_;
  std::function<void()> on_evaluation_;
};

Points points_near(const Points& group, BoardSize size) {
  Points points = size.points();
  std::erase_if(points, [&](Point point) {
    return std::ranges::none_of(group, [&](Point stone) {
      return std::abs(point.column() - stone.column()) + std::abs(point.row() - stone.row()) <=
             kReach;
    });
  });
  return points;
}

}  // namespace

Solution search_locally(const Game& game, const Points& group, Color first, Evaluator& evaluator,
                        Allowance& allowance) {
  const Points nearby = points_near(group, game.size());
  const int cost = nodes_of_evaluation(game.size());
  StopSource stop;
  LocalEvaluator local{evaluator.sibling(), group, nearby, [&] {
                         allowance.spend(cost);
                         if (allowance.is_spent()) stop.request_stop();
                       }};
  SearchTask task{.color = first,
                  .moves = sensible_moves(game, first),
                  .params = kNetworkParams,
                  .budget = {.visits = static_cast<int>(allowance.left() / cost) + 1},
                  .stop = stop.get_token()};
  task.params.margin_share = 0.1F;
  std::erase_if(task.moves, [&](Point move) { return !contains(nearby, move); });
  task.moves.push_back(kPass);
  const Candidate best = TreeSearch{kTreeBytes}.run(game, task, local).best();
  const Success success = best.win_rate > 0.5 ? Success::succeeds : Success::fails;
  return {first,
          color_of(game.board()[group.front()]),
          {.success = best.visits > 0 ? success : Success::unknown,
           .move = best.move,
           .line = best.variation,
           .promise = best.win_rate}};
}

}  // namespace ponnuki
