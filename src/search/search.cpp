#include "search/search.hpp"

#include "board/move_effects.hpp"

namespace ponnuki {

bool permits(const std::vector<Restriction>& restrictions, Move move, int turn) {
  bool is_confined = false;
  bool is_allowed = false;
  for (const Restriction& restriction : restrictions) {
    if (restriction.color != move.color || turn >= restriction.turns) continue;
    const bool is_listed = contains(restriction.points, move.point);
    if (restriction.kind == Restriction::Kind::avoid) {
      if (is_listed) return false;
    } else {
      is_confined = true;
      is_allowed |= is_listed;
    }
  }
  return is_allowed || !is_confined;
}

Points sensible_moves(const Game& game, Color color) {
  const FastBoard board{game, color};
  Points moves = game.legal_points(color);
  std::erase_if(moves, [&](Point point) {
    return !is_sensible(board, point) && !is_suicide_threat(board, point);
  });
  return moves;
}

}  // namespace ponnuki
