#include "solver/solver.hpp"

#include <utility>

#include "solver/capture_fight.hpp"
#include "solver/connection_fight.hpp"

namespace ponnuki {
namespace {

constexpr int kNodesOfLook = 2000;
constexpr std::size_t kMostRefutations = 3;
constexpr int kWidestLink = 3;
constexpr int kNodesOfLink = 1000;

Problem solve_both(GroupSolver& solver, const Points& stones, Color color, Allowance& allowance) {
  Allowance most{allowance, allowance.left() * 5 / 6};
  const Solution with_move = solver.solve(color, most);
  // What a side fails at with the move, it fails at without it, so that needs only a short look.
  const bool fails = with_move.reading.success == Success::fails;
  Allowance rest{allowance, fails ? allowance.left() / 4 : allowance.left()};
  return {{stones}, with_move, solver.solve(opponent(color), rest)};
}

// The rest is for the proof's lines.
std::int64_t nodes_to_solve(const Allowance& allowance) { return allowance.left() * 7 / 8; }

// With best play, and also after the solution's move if that achieves something.
bool holds_for(LifeSolver& chain, const Solution& solution, Allowance& allowance) {
  if (solution.fate() == Fate::dead || solution.fate() == Fate::unknown) return true;
  if (!chain.solve(solution.first, allowance).confirms(solution)) return false;
  if (solution.reading.success == Success::fails && !solution.is_seki) return true;
  const auto tried = chain.try_first(solution.first, solution.reading.move, allowance);
  return !tried || tried->confirms(solution);
}

bool holds_for(LifeSolver& chain, const Solution& claim, Variation line, const Variation& answer,
               Allowance& allowance) {
  if (claim.fate() == Fate::dead) return true;
  line.push_back(answer.empty() ? Move{opponent(line.back().color), kPass} : answer.front());
  Solution reply = chain.solve_after(line, allowance);
  reply.first = opponent(reply.first);
  reply.reading.success = for_opponent(reply.reading.success);
  return reply.bears_out(claim);
}

}  // namespace

Point Problem::move() const {
  constexpr double kLeastGain = 0.01;
  const bool is_hopeless = with_move.reading.success == Success::fails && !with_move.is_seki;
  return is_hopeless || (is_known() && gain() < kLeastGain) ? kPass : with_move.reading.move;
}

const Solution* Problem::claim() const {
  if (!move().is_pass()) {
    return proof.main_line.empty() || with_move.fate() == Fate::unknown ? nullptr : &with_move;
  }
  if (with_move.reading.success == Success::fails) return &with_move;
  return without_move.reading.success == Success::fails ? &without_move : nullptr;
}

Solver::Solver(Game game, Evaluator& evaluator) : game_{std::move(game)}, evaluator_{evaluator} {}

const Evidence& Solver::evidence() {
  if (!evidence_) {
    evidence_ = Evidence{guess_ownership(game_, evaluator_)};
  }
  return *evidence_;
}

GroupSolver Solver::solver_for(const Points& stones) {
  std::optional<Region> region = find_region(game_.board(), stones, evidence());
  const Points chain = game_.board().chain(stones.front());
  const Points group = region ? std::exchange(region->group, chain) : chain;
  return {game_, region, chain, group, evaluator_, GroupSolver::Source::game};
}

Solution Solver::life(Point stone, Color first, Allowance& allowance) {
  return solver_for({stone}).solve(first, allowance);
}

// A defence is mostly the quicker to read, since life needs only two eyes and death every move.
LifeStatus Solver::status(Point stone, Allowance& allowance) {
  const Color owner = color_of(game_.board()[stone]);
  GroupSolver solver = solver_for({stone});
  Allowance half{allowance, allowance.left() / 2};
  const Reading defence = solver.solve(owner, half).reading;
  if (defence.success == Success::fails) return {{}, defence};
  return {solver.solve(opponent(owner), allowance).reading, defence};
}

Problem Solver::problem(Point stone, Color color, Allowance& allowance) {
  GroupSolver solver = solver_for({stone});
  Allowance most{allowance, nodes_to_solve(allowance)};
  Problem problem = solve_both(solver, game_.board().chain(stone), color, most);
  problem.is_part = problem.proof.stones.size() < group(stone).size();
  add_lines(problem, solver, allowance);
  return problem;
}

void Solver::add_lines(Problem& problem, GroupSolver& solver, Allowance& allowance) const {
  Proof& proof = problem.proof;
  const Solution& solution = problem.with_move;
  Variation opening;
  if (!problem.move().is_pass()) {
    proof.main_line = playable_line(game_, solution.first, solution.reading.line);
    opening = {{solution.first, problem.move()}};
  }
  const Solution* claim = problem.claim();
  if (claim == nullptr) return;
  const Game next = played_on(game_, opening);
  const auto stands = [&](Point stone) { return is_stone(next.board()[stone]); };
  if (std::ranges::none_of(proof.stones, stands)) return;
  const Color loser = opening.empty() ? claim->first : opponent(claim->first);
  for (const Point attempt : solver.plausible_moves(opening, loser, allowance)) {
    if (proof.refutations.size() == kMostRefutations) break;
    Allowance share{allowance, allowance.left() / 3};
    if (auto answer = solver.answer(proof.line_to({loser, attempt}), *claim, share)) {
      proof.refutations.push_back({{loser, attempt}, std::move(*answer)});
    }
  }
}

// A diagram is solved if any of the group lives, so it remains to say which stones do.
void Solver::narrow_to_covered(Problem& problem, const Region& region, Allowance& allowance) const {
  Proof& proof = problem.proof;
  const Points covered = covered_stones(game_, region, [&](LifeSolver& chain) {
    if (!holds_for(chain, problem.with_move, allowance)) return false;
    if (problem.move().is_pass() && !holds_for(chain, problem.without_move, allowance)) {
      return false;
    }
    std::erase_if(proof.refutations, [&](const Refutation& one) {
      return !holds_for(chain, *problem.claim(), proof.line_to(one.attempt), one.answer, allowance);
    });
    return true;
  });
  if (covered.empty()) {
    problem.with_move.is_proved = problem.without_move.is_proved = false;
  } else {
    problem.is_part = covered.size() < proof.stones.size();
    proof.stones = covered;
  }
}

// A first look at each group says how likely it is to be what the diagram is about.
std::vector<Solver::Suspect> Solver::suspects(Color color, Allowance& allowance) {
  constexpr double kIfUnknown = 0.7;
  constexpr double kIfPart = 0.3;
  constexpr double kIfItRuns = 0.5;
  constexpr double kIfSettled = 0.001;
  std::vector<Points> chains = game_.board().chains_largest_first();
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
    const Problem seen{{region->group}, look(color), look(opponent(color))};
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
  struct Attempt {
    Region region;
    std::unique_ptr<GroupSolver> solver;
    Problem problem;
  };
  std::optional<Attempt> likeliest;
  Allowance most{allowance, nodes_to_solve(allowance)};
  for (const auto& [region, interest] : suspects(color, most)) {
    if (likeliest && most.is_spent()) break;
    auto solver = std::make_unique<GroupSolver>(game_, region, region.group, region.group,
                                                evaluator_, GroupSolver::Source::diagram);
    const Problem problem = solve_both(*solver, region.group, color, most);
    const bool is_found = !problem.move().is_pass() && (problem.is_known() || !likeliest);
    if (is_found || !likeliest) likeliest = {region, std::move(solver), problem};
    if (is_found) break;
  }
  if (!likeliest) return std::nullopt;
  auto& [region, solver, problem] = *likeliest;
  Allowance part{allowance, allowance.left() / 3};
  add_lines(problem, *solver, part);
  if (problem.with_move.is_proved || (problem.move().is_pass() && problem.without_move.is_proved)) {
    narrow_to_covered(problem, region, allowance);
  }
  return problem;
}

Race Solver::race(Point own, Point rival, Allowance& allowance) {
  const Color color = color_of(game_.board()[own]);
  const auto read = [&](Point stone, Point other, Allowance& share) {
    return solver_for({stone, other}).solve(color, share).reading;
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
  LocalSearch local{game_, Frame{game_, stones}, stones, stones, evaluator_};
  const Color first = fight.to_move();
  Allowance most{allowance, allowance.left() * 3 / 4};
  Reading found = fight.read(most, [&](std::span<const Point> line, std::span<Branch> branches) {
    local.advise(first, line, branches, most);
  });
  // Reading ends at the first move that works, which may be a roundabout one. A ko is left alone,
  // since any move that wastes a threat would keep it.
  if (found.success != Success::succeeds) return found;
  for (const Point move : local.plausible_moves({}, first, allowance)) {
    if (move == found.move) break;
    Allowance share{allowance, allowance.left() / 2};
    Reading tried = fight.try_first(move, share);
    if (tried.success == Success::succeeds) return tried;
  }
  return found;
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
