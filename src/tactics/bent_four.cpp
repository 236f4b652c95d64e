#include "tactics/bent_four.hpp"

#include "board/dead_shapes.hpp"
#include "rules/flood.hpp"

namespace ponnuki {
namespace {

bool can_make_bent_four(const Points& chain, const Points& liberties, BoardSize size) {
  return std::ranges::any_of(liberties, [&](Point liberty) {
    EyeSpace shape;
    for (const Point point : chain) shape.push_back(point);
    shape.push_back(liberty);
    return is_bent_four_in_corner(shape, size);
  });
}

}  // namespace

Points bent_four_victims(const Board& board) {
  Points victims;
  for (const Points& chain : board.chains()) {
    if (chain.size() != 3) continue;
    const Points liberties = board.liberties(chain);
    if (liberties.size() != 2 || !can_make_bent_four(chain, liberties, board.size())) continue;

    const Color defender = opponent(color_of(board[chain.front()]));
    const auto is_wall = [&](Point point) { return board[point] == stone(defender); };
    const auto is_inside = [&](Point point) {
      return board[point] != Cell::edge && !is_wall(point);
    };
    PointMap<bool> seen{};
    const Points space = flood(chain.front(), is_inside, seen);
    if (space.size() != chain.size() + liberties.size()) continue;

    Points walls;
    for (const Point wall : adjacent(space, is_wall)) {
      if (seen[wall]) continue;
      for (const Point point : flood(wall, is_wall, seen)) walls.push_back(point);
    }
    // Any other liberty must be one that the attacker can fill from outside.
    const bool has_other_space = std::ranges::any_of(board.liberties(walls), [&](Point liberty) {
      return !contains(liberties, liberty) && !board.touches(liberty, stone(opponent(defender)));
    });
    if (!has_other_space) victims.insert(victims.end(), walls.begin(), walls.end());
  }
  return victims;
}

}  // namespace ponnuki
