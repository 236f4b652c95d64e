#include "player/misread.hpp"

#include <deque>

#include "solver/solver.hpp"

namespace ponnuki {
namespace {

constexpr std::size_t kLeastStones = 6;
constexpr std::size_t kMostLiberties = 14;

// A stone that changes hands counts twice, and so does the ground and any rival that go with it.
constexpr int kPointsOfStone = 5;

}  // namespace

std::optional<Point> misread_fight(const Game& game, const Analysis& analysis, Evaluator& evaluator,
                                   Allowance& allowance) {
  const Board& board = game.board();
  const Color color = analysis.color;
  std::vector<Points> chains = board.chains_largest_first();
  std::erase_if(chains, [&](const Points& chain) {
    const Score worth{kPointsOfStone * static_cast<int>(chain.size())};
    return chain.size() < kLeastStones ||
           analysis.ownership.mean(color, chain) > Evidence::kDeadBelow ||
           worth < -analysis.best().lead || board.liberties(chain).size() > kMostLiberties;
  });
  Solver solver{game, evaluator};
  for (const Points& chain : chains) {
    if (allowance.is_spent() || allowance.is_out_of_time()) break;
    Allowance half{allowance, allowance.left() / 2};
    const Solution with_move = solver.read_life(chain.front(), color, half);
    if (!with_move.is_proved || with_move.reading.success != Success::succeeds) continue;
    const bool is_urgent =
        solver.read_life(chain.front(), opponent(color), allowance).reading.success !=
        Success::fails;
    return is_urgent ? with_move.reading.move : kPass;
  }
  return std::nullopt;
}

std::optional<Point> move_for_race(const Game& game, Move move, std::span<const LongRace> races,
                                   const std::function<Analysis(Point)>& search_move,
                                   Allowance& allowance) {
  const Color color = move.color;
  std::deque<LifeSolver> solvers;
  for (const LongRace& race : races) solvers.emplace_back(game, race.region);

  const auto read_after = [&](Point point) {
    std::vector<Success> theirs;
    theirs.reserve(solvers.size());
    for (LifeSolver& solver : solvers) {
      theirs.push_back(solver.solve_after({{color, point}}, allowance).reading.success);
    }
    return theirs;
  };
  // The search's lead, with each race's stones where reading puts them.
  const auto lead_after = [&](Point point, std::span<const Success> theirs) {
    const Analysis seen = search_move(point);
    Score lead = seen.best().lead;
    for (std::size_t i = 0; i < races.size(); ++i) {
      if (theirs[i] != Success::succeeds && theirs[i] != Success::fails) continue;
      const Points& stones = races[i].region.group;
      const double error =
          (theirs[i] == Success::fails ? 1 : -1) - seen.ownership.mean(color, stones);
      lead += Score{error * static_cast<double>(stones.size())};
    }
    return lead;
  };
  for (LifeSolver& solver : solvers) {
    if (solver.solve_after({move}, allowance).reading.success != Success::succeeds) continue;
    const Reading best = solver.solve(color, allowance).reading;
    if (best.success != Success::succeeds || best.move.is_pass()) continue;
    // All reading comes first, since the searches may use up its time.
    const std::vector<Success> after_best = read_after(best.move);
    const std::vector<Success> after_move = read_after(move.point);
    const Score lead = lead_after(best.move, after_best);
    return lead > lead_after(move.point, after_move) ? std::optional{best.move} : std::nullopt;
  }
  return std::nullopt;
}

}  // namespace ponnuki
