#include "solver/local_search.hpp"

#include <cmath>
#include <utility>

#include "board/symmetry.hpp"
#include "rules/flood.hpp"
#include "search/tree_search.hpp"

namespace ponnuki {
namespace {

constexpr int kReach = 4;
constexpr int kReachOfRival = 2;
constexpr std::size_t kMostLibertiesOfRival = 5;
constexpr float kMarginShare = 0.5F;
constexpr int kLeastVisits = 8;
constexpr float kLeastPlausiblePrior = 0.02F;
constexpr float kShareOfAdvice = 0.7F;

// What the network costs with AVX2, in nodes of a proof. A root's policy takes every symmetry.
int nodes_of_evaluation(BoardSize size) { return 5 * size.area() / 2; }
int nodes_of_root(BoardSize size) { return kSymmetries * nodes_of_evaluation(size); }

// Like the logarithm of a move's prior, but for its floor. Square roots give the same bits
// everywhere.
float merit_of(float prior) { return 8 * std::sqrt(std::sqrt(std::sqrt(prior + 0.001F))); }

class LocalEvaluator final : public Evaluator {
 public:
  LocalEvaluator(std::unique_ptr<Evaluator> whole, Points at_stake, Points nearby,
                 std::function<void()> on_evaluation)
      : whole_{std::move(whole)},
        at_stake_{std::move(at_stake)},
        nearby_{std::move(nearby)},
        on_evaluation_{std::move(on_evaluation)} {}

  std::unique_ptr<Evaluator> sibling() const override {
    return std::make_unique<LocalEvaluator>(whole_->sibling(), at_stake_, nearby_, on_evaluation_);
  }
  void set_root(const Game& game, Color to_move, std::uint64_t seed) override {
    whole_->set_root(game, to_move, seed);
  }
  void return_to_root() override { whole_->return_to_root(); }
  void play(Point move) override { whole_->play(move); }
  const FastBoard& board() const override { return whole_->board(); }
  Ownership ownership() override { return whole_->ownership(); }
  Ownership guess_ownership(const Board& stones, const Rules& rules, Color first) override {
    return whole_->guess_ownership(stones, rules, first);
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
    const auto black_sum = [owners = ownership()](const Points& points) {
      double sum = 0;
      for (const Point point : points) sum += owners.of(Color::black, point);
      return sum;
    };
    evaluation.win_rate =
        static_cast<float>(1 + black_sum(at_stake_) / static_cast<double>(at_stake_.size())) / 2;
    // Counted from the first answer, since rewards tell small margins apart best.
    const Score lead{black_sum(nearby_)};
    if (!first_lead_) first_lead_ = lead;
    evaluation.lead = lead - *first_lead_;
    return evaluation;
  }

 private:
  static constexpr float kPassPrior = 0.01F;

  std::unique_ptr<Evaluator> whole_;
  Points at_stake_;
  Points nearby_;
  std::function<void()> on_evaluation_;
  std::optional<Score> first_lead_;
};

bool is_within_steps(int reach, Point point, const Points& stones) {
  return std::ranges::any_of(stones, [&](Point stone) {
    return std::abs(point.column() - stone.column()) + std::abs(point.row() - stone.row()) <= reach;
  });
}

// Near the group, or near a chain that it could race.
Points points_near(const Board& board, const Points& group) {
  const Cell enemy = stone(opponent(color_of(board[group.front()])));
  Points rivals;
  for (const Point beside : adjacent(group, [&](Point near) { return board[near] == enemy; })) {
    if (contains(rivals, beside)) continue;
    const Points chain = board.chain(beside);
    if (board.liberties(chain).size() > kMostLibertiesOfRival) continue;
    rivals.insert(rivals.end(), chain.begin(), chain.end());
  }
  Points points = board.size().points();
  std::erase_if(points, [&](Point point) {
    return !is_within_steps(kReach, point, group) && !is_within_steps(kReachOfRival, point, rivals);
  });
  return points;
}

}  // namespace

LocalSearch::LocalSearch(const Game& game, Frame frame, const Points& at_stake, const Points& group,
                         Evaluator& evaluator)
    : game_{game}, frame_{std::move(frame)}, evaluator_{evaluator} {
  for (const Point stone : at_stake) at_stake_.push_back(frame_.to_inner(stone));
  for (const Point point : points_near(game.board(), group)) {
    if (frame_.holds(point)) nearby_.push_back(frame_.to_inner(point));
  }
}

Game LocalSearch::framed_after(const Variation& line) const {
  Game framed = frame_.game();
  for (const auto [color, point] : line) {
    const Move inner{color, frame_.holds(point) ? frame_.to_inner(point) : kPass};
    framed.play(framed.is_legal(inner) ? inner : Move{color, kPass});
  }
  return framed;
}

Points LocalSearch::legal_moves(const Game& framed, const Variation& line, Color color) const {
  const Game game = played_on(game_, line);
  Points moves = nearby_;
  std::erase_if(moves, [&](Point inner) {
    return !framed.is_legal({color, inner}) || !game.is_legal({color, frame_.to_outer(inner)});
  });
  return moves;
}

std::optional<Analysis> LocalSearch::analyse(const Variation& line, Color first, int visits,
                                             Allowance& allowance) {
  const BoardSize size = frame_.game().size();
  const int cost = nodes_of_evaluation(size);
  const std::int64_t affordable = (allowance.left() - nodes_of_root(size)) / cost;
  if (affordable < kLeastVisits || allowance.is_out_of_time()) return std::nullopt;
  allowance.spend(nodes_of_root(size));

  const Game framed = framed_after(line);
  std::stop_source stop;
  LocalEvaluator local{evaluator_.sibling(), at_stake_, nearby_, [&] {
                         allowance.spend(cost);
                         if (allowance.is_spent()) stop.request_stop();
                       }};
  Points allowed = legal_moves(framed, line, first);
  allowed.push_back(kPass);
  const SearchTask task{
      .color = first,
      .restrictions = {{Restriction::Kind::allow, first, allowed, 1}},
      .budget = {.visits = static_cast<int>(std::min<std::int64_t>(visits, affordable))},
      .stop = stop.get_token()};
  Analysis analysis = TreeSearch{local, {.margin_share = kMarginShare}}.analyse(framed, task);
  if (analysis.best().visits == 0) return std::nullopt;

  for (Candidate& candidate : analysis.candidates) {
    if (candidate.visits == 0) candidate.win_rate = 0;
    candidate.move = frame_.to_outer(candidate.move);
    for (Point& move : candidate.variation) move = frame_.to_outer(move);
  }
  const Ownership inside = std::exchange(analysis.ownership, {});
  for (const Point inner : size.points()) {
    analysis.ownership.black[frame_.to_outer(inner)] = inside.black[inner];
  }
  return analysis;
}

Points LocalSearch::plausible_moves(const Variation& line, Color first, Allowance& allowance) {
  const int cost = nodes_of_root(frame_.game().size());
  if (allowance.left() < cost || allowance.is_out_of_time()) return {};
  allowance.spend(cost);
  const Game framed = framed_after(line);
  const SearchTask task{.color = first, .moves = legal_moves(framed, line, first)};
  if (task.moves.empty()) return {};
  Points plausible;
  for (const auto [move, prior] : root_priors(framed, task, evaluator_)) {
    if (prior >= kLeastPlausiblePrior) plausible.push_back(frame_.to_outer(move));
  }
  return plausible;
}

void LocalSearch::advise(Color first, std::span<const Point> line, std::span<Branch> branches,
                         Allowance& allowance) {
  if (allowance.is_out_of_time()) return;
  const BoardSize size = frame_.game().size();
  allowance.spend(line.empty() ? nodes_of_root(size) : nodes_of_evaluation(size));
  evaluator_.set_root(frame_.game(), first, 0);
  for (const Point move : line) {
    if (!frame_.holds(move)) return;
    // Stones may have been captured that stand in the frame, or the other way round.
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
