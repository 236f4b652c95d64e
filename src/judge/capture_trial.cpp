#include "judge/capture_trial.hpp"

#include "base/random.hpp"
#include "board/move_effects.hpp"
#include "judge/borders.hpp"

namespace ponnuki {
namespace {

// In a wrong order, the captor may fill a liberty of its own that it needs.
constexpr int kTrials = 24;

// Those of the stones that outlast the captor's sensible moves on these points, in a random order.
Points survivors(FastBoard board, Color captor, Points stones, Points ground, Random& random) {
  const Cell victim = stone(opponent(captor));
  for (int moves_left = 2 * board.size().area(); !stones.empty() && moves_left > 0; --moves_left) {
    board.give_turn(captor);
    shuffle(ground, random);
    const auto can_play = [&](Point point) {
      return board[point] == Cell::empty && is_sensible(board, point);
    };
    auto move = std::ranges::find_if(ground, [&](Point point) {
      return can_play(point) && board.neighbourhood(point).stones(opponent(captor)).any();
    });
    if (move == ground.end()) move = std::ranges::find_if(ground, can_play);
    if (move == ground.end()) break;
    board.play(*move);
    std::erase_if(stones, [&](Point point) { return board[point] != victim; });
  }
  return stones;
}

}  // namespace

void reprieve_uncapturable(const Board& board, Evidence& evidence) {
  Random random{1};
  for (const Color owner : kColors) {
    Points doomed;
    for (const Points& chain : board.chains()) {
      if (board[chain.front()] == stone(owner) && evidence.is_doomed(board, chain)) {
        doomed.insert(doomed.end(), chain.begin(), chain.end());
      }
    }
    // The captor leaves the owner's living groups alone.
    Points ground = board.size().points();
    const Points liberties = board.liberties(doomed);
    std::erase_if(ground, [&](Point point) {
      return evidence.ownership.of(owner, point) >= kTerritoryFrom && !contains(liberties, point);
    });
    const FastBoard start{board, opponent(owner)};
    for (int trial = 0; trial < kTrials && !doomed.empty(); ++trial) {
      doomed = survivors(start, opponent(owner), doomed, ground, random);
    }
    for (const Point point : doomed) {
      evidence.ownership.black[point] = static_cast<float>(sign(owner));
    }
  }
}

}  // namespace ponnuki
