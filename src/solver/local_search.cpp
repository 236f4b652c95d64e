#include "solver/local_search.hpp"

#include <cmath>

#include "search/look.hpp"

namespace ponnuki {
namespace {

constexpr int kReach = 4;
constexpr float kMarginShare = 0.5F;
constexpr int kLeastVisits = 20;
constexpr float kShareOfAdvice = 0.7F;

// What a look of the network costs, in nodes of a proof.
int nodes_of_evaluation(BoardSize size) { return size.area(); }

// Like the logarithm of a move's prior, but for its floor. Square roots give the same bits
// everywhere.
float merit_of(float prior) { return 8 * std::sqrt(std::sqrt(std::sqrt(prior + 0.001F))); }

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

  void policy(std::span<WeightedMove> moves, const OutOfTime& out_of_time) override {
    whole_->policy(moves, out_of_time);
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
    // Counted from the first answer, since rewards tell small margins apart best.
    const Score lead{black_sum(nearby_)};
    if (!first_lead_) first_lead_ = lead;
    evaluation.lead = lead - *first_lead_;
    return evaluation;
  }

 private:
  static constexpr float kPassPrior = 0.01F;

  std::unique_ptr<Evaluator> whole_;
  Points group_;
  Points nearby_;
  std::function<void()> on_evaluation_;
  std::optional<Score> first_lead_;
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

LocalSearch::LocalSearch(const Game& game, Points group, Evaluator& evaluator)
    : game_{game}, group_{std::move(group)}, frame_{game, group_}, evaluator_{evaluator} {}

std::vector<Candidate> LocalSearch::likely_moves(Color first, Allowance& allowance) {
  const Game& game = frame_.game();
  const int cost = nodes_of_evaluation(game.size());
  if (allowance.left() < kLeastVisits * cost) return {};
  Points group = group_;
  for (Point& stone : group) stone = frame_.to_inner(stone);
  Points nearby = points_near(group, game.size());
  std::erase_if(nearby, [&](Point point) { return !frame_.holds(frame_.to_outer(point)); });

  std::stop_source stop;
  LocalEvaluator local{evaluator_.sibling(), group, nearby, [&] {
                         allowance.spend(cost);
                         if (allowance.is_spent()) stop.request_stop();
                       }};
  Points allowed{kPass};
  std::ranges::copy_if(nearby, std::back_inserter(allowed), [&](Point point) {
    return game_.is_legal({first, frame_.to_outer(point)});
  });
  SearchTask task{.color = first,
                  .restrictions = {{Restriction::Kind::allow, first, allowed, 1}},
                  .params = kNetworkParams,
                  .budget = {.visits = static_cast<int>(allowance.left() / cost)},
                  .stop = stop.get_token()};
  task.params.margin_share = kMarginShare;
  std::vector<Candidate> moves = short_look(game, task, local).candidates;
  std::erase_if(moves, [](const Candidate& candidate) { return candidate.visits == 0; });
  for (Candidate& candidate : moves) {
    candidate.move = frame_.to_outer(candidate.move);
    for (Point& move : candidate.variation) move = frame_.to_outer(move);
  }
  return moves;
}

void LocalSearch::advise(Color first, std::span<const Point> line, std::span<Branch> branches,
                         Allowance& allowance) {
  if (allowance.is_out_of_time()) return;
  allowance.spend(nodes_of_evaluation(frame_.game().size()));
  evaluator_.set_root(frame_.game(), first, 0);
  for (const Point move : line) {
    if (!frame_.holds(move)) return;
    // At an open border, a stone may have been captured that on the whole board still stands.
    const Point inner = frame_.to_inner(move);
    if (!move.is_pass() && evaluator_.board()[inner] != Cell::empty) return;
    evaluator_.play(inner);
  }
  std::vector<WeightedMove> moves;
  for (const Branch& branch : branches) {
    if (!branch.move.is_pass() && frame_.holds(branch.move)) {
      moves.push_back({frame_.to_inner(branch.move), 0});
    }
  }
  if (moves.empty()) return;
  evaluator_.policy(moves, [&] { return allowance.is_out_of_time(); });
  PointMap<float> priors{};
  for (const auto [move, prior] : moves) priors[frame_.to_outer(move)] = prior;
  const float usual = merit_of(1 / static_cast<float>(moves.size()));
  for (Branch& branch : branches) {
    if (branch.move.is_pass()) continue;
    branch.merit = kShareOfAdvice * (branch.merit + merit_of(priors[branch.move]) - usual);
  }
}

}  // namespace ponnuki
