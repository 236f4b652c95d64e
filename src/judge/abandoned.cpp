#include "judge/abandoned.hpp"

#include "rules/flood.hpp"

namespace ponnuki {
namespace {

constexpr std::size_t kWideGround = 5;
constexpr double kDoubtfulBelow = 0.75;
constexpr double kClearlySafer = 0.25;

Points chains_beside(const Board& board, const Points& ground, Color color) {
  Points stones;
  for (const Point point :
       adjacent(ground, [&](Point near) { return board[near] == stone(color); })) {
    if (!contains(stones, point)) std::ranges::copy(board.chain(point), std::back_inserter(stones));
  }
  return stones;
}

bool has_room_for_eyes(const Board& board, const Points& stones) {
  Points own;
  for (const Point liberty : board.liberties(stones)) {
    const Points region = board.chain(liberty);
    if (!contains(own, liberty) && board.surrounder(region)) {
      std::ranges::copy(region, std::back_inserter(own));
    }
  }
  return own.size() > 1;
}

Points abandoned_in(const Board& board, const Points& ground, const Evidence& evidence) {
  for (const Color color : kColors) {
    Points stones = chains_beside(board, ground, color);
    const Points rivals = chains_beside(board, ground, opponent(color));
    const auto may_be_dead = [&](Point stone) {
      return !evidence.seki[stone] && evidence.ownership.of(color, stone) < kDoubtfulBelow;
    };
    if (!stones.empty() && !rivals.empty() && std::ranges::all_of(stones, may_be_dead) &&
        evidence.safety(board, rivals) > evidence.safety(board, stones) + kClearlySafer &&
        !has_room_for_eyes(board, stones)) {
      return stones;
    }
  }
  return {};
}

}  // namespace

Points abandoned_stones(const Board& board, const Evidence& evidence) {
  // On a half-empty board, passes say nothing about any stone.
  if (2 * board.stone_count() < board.size().area()) return {};
  Board living = board;
  const auto remove = [&](const Points& stones) {
    for (const Point point : stones) living.set(point, Cell::empty);
  };
  for (const Points& chain : board.chains()) {
    if (evidence.safety(board, chain) < evidence.cutoffs.dead_below) remove(chain);
  }
  Points abandoned;
  for (bool is_new = true; std::exchange(is_new, false);) {
    for (const Points& ground :
         regions(board.size(), [&](Point point) { return living[point] == Cell::empty; })) {
      if (ground.size() < kWideGround) continue;
      const Points stones = abandoned_in(living, ground, evidence);
      if (stones.empty()) continue;
      remove(stones);
      abandoned.insert(abandoned.end(), stones.begin(), stones.end());
      is_new = true;
      break;
    }
  }
  return abandoned;
}

}  // namespace ponnuki
