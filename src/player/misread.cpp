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

  // The search's lead, with each race's stones where reading puts them.
  const auto lead_after = [&](Point point) {
    const Analysis seen = search_move(point);
    Score lead = seen.best().lead;
    for (LifeSolver& solver : solvers) {
      const Success theirs = solver.solve_after({{color, point}}, allowance).reading.success;
      if (theirs != Success::succeeds && theirs != Success::fails) continue;
      const Points& stones = solver.region().group;
      const double error = (theirs == Success::fails ? 1 : -1) - seen.ownership.mean(color, stones);
      lead += Score{error * static_cast<double>(stones.size())};
    }
    return lead;
  };
  for (LifeSolver& solver : solvers) {
    if (solver.solve_after({move}, allowance).reading.success != Success::succeeds) continue;
    const Reading best = solver.solve(color, allowance).reading;
    if (best.success != Success::succeeds || best.move.is_pass()) continue;
    return lead_after(best.move) > lead_after(move.point) ? std::optional{best.move} : std::nullopt;
  }
  return std::nullopt;
}

}  // namespace ponnuki
