#include "solver/dispute.hpp"

namespace ponnuki {
namespace {

constexpr int kRoundsOfDispute = 3;
constexpr int kVisitsOfRound = 80;
constexpr int kNodesOfReply = 40'000;
constexpr int kNodesOfVerdict = 100'000;

}  // namespace

bool Dispute::search_prevails(Color side, Move opening, Allowance& allowance) {
  if (!game_.is_legal(opening)) return false;
  Variation line{opening};
  std::optional<Analysis> seen;
  for (int round = 0; round < kRoundsOfDispute; ++round) {
    if (seen) line.push_back({side, seen->best().move});
    if (line.back().color == side) line.push_back(reply_to(line, seen, allowance));
    Allowance share{allowance, allowance.left() / 3};
    seen = local_.analyse(line, side, kVisitsOfRound, share);
    if (!seen || seen->best().win_rate <= kEvenWinRate) return false;
  }
  Allowance share{allowance, kNodesOfVerdict};
  const Success verdict = read_afresh(line, seen->ownership, share).success;
  return verdict == Success::unknown ? seen->best().win_rate > kSureWinRate
                                     : verdict == Success::succeeds;
}

Move Dispute::reply_to(const Variation& line, const std::optional<Analysis>& seen,
                       Allowance& allowance) {
  Allowance share{allowance, std::min<std::int64_t>(kNodesOfReply, allowance.left() / 4)};
  const Reading reading = seen && !reader_.region().inside[line.back().point]
                              ? read_afresh(line, seen->ownership, share)
                              : reader_.solve_after(line, share).reading;
  const Move reply{opponent(line.back().color), reading.move};
  return played_on(game_, line).is_legal(reply) ? reply : Move{reply.color, kPass};
}

// For the side whose turn it is after the line.
Reading Dispute::read_afresh(const Variation& line, const Ownership& expected,
                             Allowance& allowance) const {
  const Game game = played_on(game_, line);
  const Color next = opponent(line.back().color);
  const Point target = reader_.region().group.front();
  if (game.board()[target] != game_.board()[target]) {
    return {next == reader_.region().defender ? Success::fails : Success::succeeds};
  }
  const std::optional<Region> region = find_chain_region(game.board(), target, {expected});
  if (!region) return {};
  const Solution solution = LifeSolver{game, *region}.solve(next, allowance);
  const bool is_in_doubt = region->has_fugitive && solution.fate() == Fate::dead;
  return is_in_doubt ? Reading{.move = solution.reading.move} : solution.reading;
}

}  // namespace ponnuki
