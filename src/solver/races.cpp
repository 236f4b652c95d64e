#include "solver/races.hpp"

#include "board/dead_shapes.hpp"
#include "rules/flood.hpp"
#include "solver/layout.hpp"
#include "tactics/benson.hpp"

namespace ponnuki {
namespace {

constexpr int kMostPointsOfRace = 18;  // Empty ones.

// Of the spaces beside the chain that the opponent has too few stones in to own.
std::size_t room_for_eyes(const Board& board, const Points& chain) {
  const Color color = color_of(board[chain.front()]);
  const auto is_space = [&](Point point) {
    return board[point] != stone(color) && board[point] != Cell::edge;
  };
  std::size_t room = 0;
  PointMap<bool> seen{};
  for (const Point liberty : board.liberties(chain)) {
    if (seen[liberty]) continue;
    const Points space = flood(liberty, is_space, seen);
    const auto captives =
        std::ranges::count_if(space, [&](Point one) { return is_stone(board[one]); });
    if (captives <= kLargestDeadShape) room += space.size();
  }
  return room;
}

}  // namespace

std::vector<LongRace> long_races(const Board& board, const Evidence& evidence) {
  std::vector<Points> chains = board.chains_largest_first();
  std::erase_if(chains, [&](const Points& chain) {
    return chain.size() < kLargeChain || room_for_eyes(board, chain) > kLargestDeadShape ||
           unconditional_area(board, color_of(board[chain.front()]),
                              Suicide::always)[chain.front()];
  });

  std::vector<LongRace> races;
  for (const Points& chain : chains) {
    const auto rival = std::ranges::find_if(chains, [&](const Points& other) {
      return board[other.front()] != board[chain.front()] &&
             !adjacent(chain, [&](Point near) { return contains(other, near); }).empty();
    });
    if (rival == chains.end()) continue;
    std::optional<Region> region = find_region(board, {chain.front(), rival->front()}, evidence);
    if (!region || !region->is_enclosed || region->empty_points > kMostPointsOfRace) continue;
    region->group = chain;
    races.push_back({*region, *rival});
  }
  return races;
}

}  // namespace ponnuki
