#pragma once

#include <optional>

#include "evaluation/evidence.hpp"
#include "rules/board.hpp"

namespace ponnuki {

// The part of the board in which a group's life is decided. Stones outside it are taken to be safe.
struct Region {
  Color defender;
  Points group;  // The defender lives as long as one of these stones does.
  PointMap<bool> inside{};
  PointMap<bool> fringe{};  // Inside, but of use to the defender only once its stones get there.
  PointMap<bool> exits{};   // The group is safe once it touches one of these points outside.
  // Whether stones that are safe beyond doubt close it all round. Only then can a death be proved.
  bool is_enclosed = false;
  bool leans_on_friends = false;  // On stones of the defender's outside it that might not be safe.
  bool has_fugitive = false;  // The attacker's stones look lost, but count as safe if they get out.
  int empty_points = 0;
};

// For the group of the first stone. Any others are of groups that take part, as in a capturing
// race. The evidence says which stones nearby are safe. None if the group has too much room.
std::optional<Region> find_region(const Board& board, const Points& stones,
                                  const Evidence& evidence);

// The same region, but the defender has to keep this stone's own chain.
std::optional<Region> find_chain_region(const Board& board, Point stone, const Evidence& evidence);

}  // namespace ponnuki
