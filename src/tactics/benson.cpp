#include "tactics/benson.hpp"

#include "rules/flood.hpp"

namespace ponnuki {
namespace {

struct Region {
  Points points;
  std::vector<int> chains;    // All that it touches.
  std::vector<int> vital_to;  // Those that have all its empty points as liberties.
  bool stands = true;
};

Region describe(Points points, const Board& board, Color color, Suicide suicide,
                const PointMap<int>& chain_at) {
  Region region{std::move(points), {}, {}};
  for (const Point wall :
       adjacent(region.points, [&](Point point) { return board[point] == stone(color); })) {
    if (std::ranges::count(region.chains, chain_at[wall]) == 0) {
      region.chains.push_back(chain_at[wall]);
    }
  }
  for (const int chain : region.chains) {
    // Where suicide is legal, the opponent can empty the points of its own stones too.
    const auto is_covered = [&](Point point) {
      if (board[point] != Cell::empty && suicide == Suicide::never) return true;
      return std::ranges::any_of(point.neighbours(), [&](Point near) {
        return board[near] == stone(color) && chain_at[near] == chain;
      });
    };
    if (std::ranges::all_of(region.points, is_covered)) region.vital_to.push_back(chain);
  }
  return region;
}

// Drops chains with fewer than two vital regions, and regions that touch a dropped chain.
std::vector<bool> surviving_chains(std::vector<Region>& spaces, std::size_t chain_count) {
  std::vector<bool> survives(chain_count, true);
  for (bool changed = true; changed;) {
    std::vector<int> vital_regions(chain_count);
    for (const Region& region : spaces) {
      for (const int chain : region.vital_to) vital_regions[chain] += region.stands ? 1 : 0;
    }
    for (std::size_t chain = 0; chain < chain_count; ++chain) {
      survives[chain] = vital_regions[chain] >= 2;
    }
    changed = false;
    for (Region& region : spaces) {
      const auto falls = [&](int chain) { return !survives[chain]; };
      if (!region.stands || std::ranges::none_of(region.chains, falls)) continue;
      region.stands = false;
      changed = true;
    }
  }
  return survives;
}

}  // namespace

PointMap<bool> unconditional_area(const Board& board, Color color, Suicide suicide) {
  const auto is_own = [&](Point point) { return board[point] == stone(color); };
  const std::vector<Points> chains = regions(board.size(), is_own);
  PointMap<int> chain_at{};
  for (int chain = 0; chain < std::ssize(chains); ++chain) {
    for (const Point point : chains[chain]) chain_at[point] = chain;
  }
  std::vector<Region> spaces;
  for (Points& points : regions(board.size(), [&](Point point) { return !is_own(point); })) {
    spaces.push_back(describe(std::move(points), board, color, suicide, chain_at));
  }
  const std::vector<bool> survives = surviving_chains(spaces, chains.size());

  PointMap<bool> area{};
  for (const Point point : board.all(stone(color))) area[point] = survives[chain_at[point]];
  for (const Region& region : spaces) {
    // An eye needs a point that the wall does not touch, and life needs two that lie apart.
    Points inner = region.points;
    std::erase_if(inner, [&](Point point) { return board.touches(point, stone(color)); });
    const bool has_room =
        inner.size() > 2 ||
        (inner.size() == 2 && std::ranges::count(inner[0].neighbours(), inner[1]) == 0);
    if (!region.stands || region.chains.empty() || has_room) continue;
    for (const Point point : region.points) area[point] = true;
  }
  return area;
}

}  // namespace ponnuki
