#include "solver/solver.hpp"

#include "solver/capture_fight.hpp"
#include "solver/connection_fight.hpp"

namespace ponnuki {
namespace {

constexpr int kNodesOfLook = 2000;
constexpr int kNodesOfCheck = 300'000;
constexpr int kWidestLink = 3;
constexpr int kNodesOfLink = 1000;

Problem solve_both(GroupSolver& solver, const Points& stones, Color color, Allowance& allowance,
                   GroupSolver::Source source) {
  Allowance share{allowance, allowance.left() * 2 / 3};
  const Solution with_move = solver.solve(color, share, source);
  return {stones, with_move, solver.solve(opponent(color), allowance)};
}

// With best play, and also after the solution's move if that achieves something.
bool holds_for(LifeSolver& chain, const Solution& solution, Allowance& allowance) {
  if (solution.fate() == Fate::dead || solution.fate() == Fate::unknown) return true;
  if (!chain.solve(solution.first, allowance).confirms(solution)) return false;
  if (solution.reading.success == Success::fails && !solution.is_seki) return true;
  const auto tried = chain.try_first(solution.first, solution.reading.move, allowance);
  return !tried || tried->confirms(solution);
}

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

GroupSolver Solver::solver_for(const Points& stones, Allowance& allowance) {
  std::optional<Region> region = find_region(game_.board(), stones, evidence());
  Points group = game_.board().chain(stones.front());
  if (region) std::swap(region->group, group);
  return {game_, region, group, evaluator_, allowance};
}

Solution Solver::life(Point stone, Color first, Allowance& allowance) {
  return solver_for({stone}, allowance).solve(first, allowance);
}

Problem Solver::problem(Point stone, Color color, Allowance& allowance) {
  GroupSolver solver = solver_for({stone}, allowance);
  Problem problem =
      solve_both(solver, game_.board().chain(stone), color, allowance, GroupSolver::Source::game);
  problem.is_part = problem.stones.size() < group(stone).size();
  return problem;
}

// A diagram is solved if any of the group lives, so it remains to say which stones do.
Problem Solver::solve_diagram(const Region& region, Color color, Allowance& allowance) {
  GroupSolver solver{game_, region, region.group, evaluator_, allowance};
  Problem problem =
      solve_both(solver, region.group, color, allowance, GroupSolver::Source::diagram);
  if (!problem.with_move.is_proved) return problem;
  Allowance for_check{kNodesOfCheck, [&] { return allowance.is_out_of_time(); }};
  const Points covered = covered_stones(game_, region, [&](LifeSolver& chain) {
    return holds_for(chain, problem.with_move, for_check) &&
           (!problem.move().is_pass() || holds_for(chain, problem.without_move, for_check));
  });
  if (covered.empty()) {
    problem.with_move.is_proved = problem.without_move.is_proved = false;
  } else {
    problem.is_part = covered.size() < problem.stones.size();
    problem.stones = covered;
  }
  return problem;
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
    Problem problem = solve_diagram(suspect.region, color, allowance);
    if (!problem.move().is_pass() && (problem.is_known() || !likeliest)) return problem;
    if (!likeliest) likeliest = std::move(problem);
  }
  return likeliest;
}

Race Solver::race(Point own, Point rival, Allowance& allowance) {
  const Color color = color_of(game_.board()[own]);
  const auto read = [&](Point stone, Point other, Allowance& share) {
    return solver_for({stone, other}, allowance).solve(color, share).reading;
  };
  Allowance half{allowance, allowance.left() / 2};
  const Reading kill = read(rival, own, half);
  if (kill.success == Success::succeeds) return {kill.success, kill.success, kill.move};
  const Reading life = read(own, rival, allowance);
  const bool fights_ko = kill.success > Success::fails && kill.success >= life.success;
  return {std::max(life.success, kill.success), kill.success, fights_ko ? kill.move : life.move};
}

Reading Solver::capture(const Points& stones, Color first, Allowance& allowance, Advised advised) {
  if (!can_breathe(stones)) return {};
  CaptureFight fight{FastBoard{game_, first}, stones};
  return read(fight, stones, allowance, advised);
}

Reading Solver::connection(Point one, Point other, Color first, Allowance& allowance,
                           Advised advised) {
  if (!can_breathe({one, other})) return {};
  ConnectionFight fight{FastBoard{game_, first}, one, other};
  return read(fight, {one, other}, allowance, advised);
}

Reading Solver::read(BoardFight& fight, const Points& stones, Allowance& allowance,
                     Advised advised) {
  if (advised == Advised::no) return fight.read(allowance);
  LocalSearch local{game_, stones, evaluator_};
  return fight.read(allowance, [&, first = fight.to_move()](std::span<const Point> line,
                                                            std::span<Branch> branches) {
    local.advise(first, line, branches, allowance);
  });
}

// A setup can leave stones without a liberty, which the fast board has no room for.
bool Solver::can_breathe(const Points& stones) const {
  const Board& board = game_.board();
  return std::ranges::none_of(stones, [&](Point stone) {
    return board[stone] == Cell::empty || board.liberties(board.chain(stone)).empty();
  });
}

Solution Solver::read_life(Point stone, Color first, Allowance& allowance) {
  const std::optional<Region> region = find_chain_region(game_.board(), stone, evidence());
  return region ? LifeSolver{game_, *region}.solve(first, allowance)
                : Solution{first, color_of(game_.board()[stone])};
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
