#include "coach/shape.hpp"

#include "coach/captures.hpp"
#include "rules/flood.hpp"

namespace ponnuki {
namespace {

// Of two diagonal stones, the opponent has one link already, and the move takes the other.
bool cuts(const Board& board, Move move) {
  const Cell enemy = stone(opponent(move.color));
  for (const int right : {-1, 1}) {
    for (const int up : {-1, 1}) {
      const Point one = move.point.shifted(right, 0);
      const Point other = move.point.shifted(0, up);
      if (board[one] == enemy && board[other] == enemy &&
          board[move.point.shifted(right, up)] == stone(move.color) &&
          !contains(board.chain(one), other)) {
        return true;
      }
    }
  }
  return false;
}

bool connects(const Board& board, Move move) {
  const Points friends =
      adjacent({move.point}, [&](Point near) { return board[near] == stone(move.color); });
  return std::ranges::any_of(
      friends, [&](Point one) { return !contains(board.chain(friends.front()), one); });
}

}  // namespace

Shape shape_of(const Board& board, Move move) {
  if (move.point.is_pass()) return Shape::plain;
  Board next = board;
  if (!next.play(move).captured.empty()) return Shape::capture;
  if (std::ranges::any_of(move.point.neighbours(), [&](Point near) {
        return next[near] == stone(opponent(move.color)) && liberty_count(next, near) == 1;
      })) {
    return Shape::atari;
  }
  if (cuts(board, move)) return Shape::cut;
  return connects(board, move) ? Shape::connection : Shape::plain;
}

}  // namespace ponnuki
