#include "solver/solver.hpp"

#include <cmath>

#include "solver/capture_fight.hpp"
#include "solver/connection_fight.hpp"
#include "solver/local_search.hpp"

namespace ponnuki {
namespace {

constexpr int kNodesOfLook = 2000;
constexpr double kTellingPromise = 0.25;
constexpr float kShareOfAdvice = 0.7F;
constexpr int kWidestLink = 3;
constexpr int kNodesOfLink = 1000;

// Like the logarithm of a move's prior, but for its floor. Square roots give the same bits
// everywhere.
float merit_of(float prior) { return 8 * std::sqrt(std::sqrt(std::sqrt(prior + 0.001F))); }

}  // namespace

Point Problem::move() const {
  constexpr double kLeastGain = 0.01;
  const bool is_hopeless = with_move.reading.success == Success::fails && !with_move.is_seki;
  return is_hopeless || (is_known() && gain() < kLeastGain) ? kPass : with_move.reading.move;
}

Solver::Solver(Game game, Evaluator& evaluator) : game_{std::move(game)}, evaluator_{evaluator} {}

const Evidence& Solver::evidence() {
  if (!evidence_) {
    evidence_ = evaluator_.survey(game_.board(), game_.rules(), {SurveyTask::Effort::glance});
  }
  return *evidence_;
}

LifeSolver::Advice Solver::advice(Allowance& allowance) {
  return [this, &allowance](Color first, std::span<const Point> line, std::span<Branch> branches) {
    allowance.spend(nodes_of_evaluation(game_.size()));
    evaluator_.set_root(game_, first, 0);
    for (const Point move : line) {
      // At an open border, a stone may have been captured that on the whole board still stands.
      if (!move.is_pass() && evaluator_.board()[move] != Cell::empty) return;
      evaluator_.play(move);
    }
    std::vector<WeightedMove> moves;
    for (const Branch& branch : branches) {
      if (!branch.move.is_pass()) moves.push_back({branch.move, 0});
    }
    if (moves.empty()) return;
    evaluator_.policy(moves);
    const float usual = merit_of(1 / static_cast<float>(moves.size()));
    for (std::size_t i = 0; i < moves.size(); ++i) {
      branches[i].merit = kShareOfAdvice * (branches[i].merit + merit_of(moves[i].prior) - usual);
    }
  };
}

Adviser Solver::adviser(Color first, Allowance& allowance) {
  return std::bind_front(advice(allowance), first);
}

std::unique_ptr<LifeSolver> Solver::prover_for(const Points& stones, Allowance& allowance) {
  const std::optional<Region> region = find_region(game_.board(), stones, evidence());
  return region ? std::make_unique<LifeSolver>(game_, *region, advice(allowance)) : nullptr;
}

// Where a proof is out of reach, an open group gets an estimate: from how the proof was going, or
// if it may run, from the local search.
Solution Solver::solve(LifeSolver* prover, const Points& group, Color first, Allowance& allowance) {
  if (prover == nullptr) return search_locally(game_, group, first, evaluator_, allowance);
  const bool is_enclosed = prover->region().is_enclosed;
  Allowance for_proof{allowance, is_enclosed ? allowance.left() : allowance.left() * 9 / 10};
  const std::int64_t nodes_before = allowance.left();
  Solution solution = prover->solve(first, for_proof);
  Allowance as_much_again{for_proof, nodes_before - allowance.left()};
  prover->skip_forcing_moves(solution, as_much_again);
  if (solution.fate() != Fate::unknown || is_enclosed || allowance.is_spent()) return solution;
  const double promise = solution.reading.promise;
  if (std::abs(promise - 0.5) < kTellingPromise && prover->has_exits()) {
    return search_locally(game_, group, first, evaluator_, allowance);
  }
  if (std::abs(promise - 0.5) >= kTellingPromise) {
    solution.reading.success = promise > 0.5 ? Success::succeeds : Success::fails;
  }
  return solution;
}

Solution Solver::life(Point stone, Color first, Allowance& allowance) {
  const std::unique_ptr<LifeSolver> prover = prover_for({stone}, allowance);
  return solve(prover.get(), game_.board().chain(stone), first, allowance);
}

Problem Solver::solve_both(LifeSolver* prover, const Points& group, Color color,
                           Allowance& allowance) {
  Allowance share{allowance, allowance.left() * 4 / 5};
  const Solution with_move = solve(prover, group, color, share);
  return {prover != nullptr ? prover->region().group : group, with_move,
          solve(prover, group, opponent(color), allowance)};
}

Problem Solver::problem(Point stone, Color color, Allowance& allowance) {
  const std::unique_ptr<LifeSolver> prover = prover_for({stone}, allowance);
  return solve_both(prover.get(), game_.board().chain(stone), color, allowance);
}

// A first look at each group says how likely it is to be what the diagram is about.
std::vector<Solver::Suspect> Solver::suspects(Color color, Allowance& allowance) {
  constexpr double kIfUnknown = 0.7;
  constexpr double kIfPart = 0.3;
  constexpr double kIfItRuns = 0.5;
  constexpr double kIfSettled = 0.001;
  std::vector<Points> chains = game_.board().chains();
  std::ranges::stable_sort(chains, std::greater{}, &Points::size);
  std::vector<Suspect> found;
  PointMap<bool> is_covered{};
  for (const Points& chain : chains) {
    std::optional<Region> region = find_region(game_.board(), {chain.front()}, evidence());
    if (!region) continue;
    // A group that cannot be killed may still lose a part.
    const bool is_part = is_covered[chain.front()];
    if (is_part) region->group = chain;
    for (const Point stone : region->group) is_covered[stone] = true;
    LifeSolver quick{game_, *region};
    const auto look = [&](Color first) {
      Allowance little{allowance, kNodesOfLook};
      return quick.solve(first, little);
    };
    const Problem seen{region->group, look(color), look(opponent(color))};
    const bool runs =
        seen.with_move.reading.caveats.escape || seen.without_move.reading.caveats.escape;
    const double chance = (seen.is_known() ? seen.gain() + kIfSettled : kIfUnknown) *
                          (is_part ? kIfPart : 1) * (runs ? kIfItRuns : 1);
    found.push_back({*region, chance * static_cast<double>(region->group.size())});
  }
  std::ranges::stable_sort(found, std::greater{}, &Suspect::interest);
  return found;
}

std::optional<Problem> Solver::find_problem(Color color, Allowance& allowance) {
  std::optional<Problem> likeliest;
  for (const Suspect& suspect : suspects(color, allowance)) {
    if (likeliest && allowance.is_spent()) break;
    LifeSolver prover{game_, suspect.region, advice(allowance)};
    Problem problem = solve_both(&prover, suspect.region.group, color, allowance);
    if (!problem.move().is_pass() && (problem.is_known() || !likeliest)) return problem;
    if (!likeliest) likeliest = std::move(problem);
  }
  return likeliest;
}

Race Solver::race(Point own, Point rival, Allowance& allowance) {
  const Color color = color_of(game_.board()[own]);
  const auto read = [&](Point stone, Point other, Allowance& share) {
    const std::unique_ptr<LifeSolver> prover = prover_for({stone, other}, allowance);
    return solve(prover.get(), game_.board().chain(stone), color, share).reading;
  };
  Allowance half{allowance, allowance.left() / 2};
  const Reading kill = read(rival, own, half);
  if (kill.success == Success::succeeds) return {kill.success, kill.success, kill.move};
  const Reading life = read(own, rival, allowance);
  const bool fights_ko = kill.success > Success::fails && kill.success >= life.success;
  return {std::max(life.success, kill.success), kill.success, fights_ko ? kill.move : life.move};
}

Reading Solver::capture(const Points& stones, Color first, Allowance& allowance) {
  if (!can_breathe(stones)) return {};
  return CaptureFight{FastBoard{game_, first}, stones}.read(allowance, adviser(first, allowance));
}

Reading Solver::connection(Point one, Point other, Color first, Allowance& allowance) {
  if (!can_breathe({one, other})) return {};
  return ConnectionFight{FastBoard{game_, first}, one, other}.read(allowance,
                                                                   adviser(first, allowance));
}

// A setup can leave stones without a liberty, which the fast board has no room for.
bool Solver::can_breathe(const Points& stones) const {
  const Board& board = game_.board();
  return std::ranges::none_of(stones, [&](Point stone) {
    return board[stone] == Cell::empty || board.liberties(board.chain(stone)).empty();
  });
}

Solution Solver::read_life(Point stone, Color first, Allowance& allowance) {
  const std::optional<Region> region = find_region(game_.board(), {stone}, evidence());
  return region ? LifeSolver{game_, *region}.solve(first, allowance)
                : Solution{first, color_of(game_.board()[stone])};
}

Reading Solver::read_capture(Point stone, Color first, Allowance& allowance) const {
  if (!can_breathe({stone})) return {};
  return CaptureFight{FastBoard{game_, first}, {stone}}.read(allowance);
}

Reading Solver::read_connection(Point one, Point other, Color first, Allowance& allowance) const {
  if (!can_breathe({one, other})) return {};
  return ConnectionFight{FastBoard{game_, first}, one, other}.read(allowance);
}

Points Solver::group(Point stone) {
  const std::optional<Region> region = find_region(game_.board(), {stone}, evidence());
  return region ? region->group : game_.board().chain(stone);
}

Points Solver::connected_stones(Point stone, Allowance& allowance) {
  const Color color = color_of(game_.board()[stone]);
  const FastBoard board{game_, opponent(color)};
  if (board[stone] == Cell::empty) return game_.board().chain(stone);
  Points heads{board.head(stone)};
  Points stones;
  for (std::size_t next = 0; next < heads.size(); ++next) {
    const Point head = heads[next];
    board.for_each_stone(head, [&](Point point) { stones.push_back(point); });
    const PointMap<std::uint8_t> moves = moves_to_join(board, head, kWidestLink);
    for (const Point other : game_.board().all(board[stone])) {
      if (other != board.head(other) || moves[other] == kFarApart || contains(heads, other)) {
        continue;
      }
      Allowance little{allowance, kNodesOfLink};
      if (ConnectionFight{board, head, other}.read(little).success == Success::fails) {
        heads.push_back(other);
      }
    }
  }
  return in_reading_order(stones);
}

}  // namespace ponnuki
