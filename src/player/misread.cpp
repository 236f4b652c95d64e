#include "player/misread.hpp"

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
  std::vector<Points> chains = board.chains();
  std::erase_if(chains, [&](const Points& chain) {
    const Score worth{kPointsOfStone * static_cast<int>(chain.size())};
    return chain.size() < kLeastStones ||
           analysis.ownership.mean(color, chain) > Evidence::kDeadBelow ||
           worth < -analysis.best().lead || board.liberties(chain).size() > kMostLiberties;
  });
  std::ranges::stable_sort(chains, std::greater{}, &Points::size);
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
                                   Allowance& allowance) {
  for (const LongRace& race : races) {
    LifeSolver solver{game, race.region};
    if (solver.solve_after({move}, allowance).reading.success != Success::succeeds) continue;
    const Reading best = solver.solve(move.color, allowance).reading;
    if (best.success == Success::succeeds && !best.move.is_pass()) return best.move;
  }
  return std::nullopt;
}

}  // namespace ponnuki
