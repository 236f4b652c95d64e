#include "board/move_effects.hpp"

#include "board/dead_shapes.hpp"

namespace ponnuki {
namespace {

// A chain with more liberties than this is in no danger from a sacrifice yet.
constexpr int kMostLibertiesOfTarget = 4;

// Once the shape has been captured, which can turn a false eye into a real one.
bool will_be_eye(const FastBoard& board, Point point, Color owner, const EyeSpace& captured) {
  if (board[point] != Cell::empty || captured.contains(point)) return false;
  Neighbourhood around = board.neighbourhood(point);
  if (!around.is_enclosed_by(owner)) return false;
  for (int direction = 0; direction < 4; ++direction) {
    if (captured.contains(point.diagonals()[direction])) {
      around = around.without_diagonal(direction);
    }
  }
  return around.is_eye(owner);
}

bool will_have_eye(const FastBoard& board, Point member, const EyeSpace& captured) {
  bool found = false;
  board.for_each_stone(member, [&](Point point) {
    for (const Point near : point.neighbours()) {
      found |= will_be_eye(board, near, color_of(board[member]), captured);
    }
  });
  return found;
}

// Whether the stones around the shape would have to live on the space that it leaves.
bool is_only_eye_space(const FastBoard& board, const EyeSpace& shape, Color owner) {
  StaticVector<Point, 4 * kLargestDeadShape> walls;
  for (const Point point : shape) {
    for (const Point near : point.neighbours()) {
      if (board[near] != stone(owner)) continue;
      if (board.liberty_count(near) > kMostLibertiesOfTarget) return false;
      walls.insert_unique(board.head(near));
    }
  }
  return std::ranges::none_of(walls, [&](Point head) { return will_have_eye(board, head, shape); });
}

// The chain that the move would be part of, which must be small.
EyeSpace shape_after(const FastBoard& board, Point point) {
  EyeSpace shape;
  shape.push_back(point);
  for (const Point head : board.chains_around(point)) {
    if (board[head] != stone(board.to_move())) continue;
    board.for_each_stone(head, [&](Point member) { shape.push_back(member); });
  }
  return shape;
}

}  // namespace

bool is_pointless_sacrifice(const FastBoard& board, Point point) {
  const Color color = board.to_move();
  const Neighbourhood around = board.neighbourhood(point);
  if (!around.stones(color).any()) return false;
  const int stones = chain_size_after(board, color, point);
  if (stones > kLargestDeadShape) return true;
  const bool gives_atari = (around.stones(opponent(color)) & around.with_two_liberties()).any();
  if (stones == 2 && gives_atari) return false;

  const EyeSpace shape = shape_after(board, point);
  return !is_dead_shape(shape, board.size()) || !is_only_eye_space(board, shape, opponent(color));
}

bool is_suicide_threat(const FastBoard& board, Point point) {
  const Color color = board.to_move();
  if (!board.neighbourhood(point).is_suicide(color)) return false;
  if (chain_size_after(board, color, point) > kLargestDeadShape) return false;
  const EyeSpace shape = shape_after(board, point);
  return !vital_point(shape, board.size()).is_pass() &&
         is_only_eye_space(board, shape, opponent(color));
}

}  // namespace ponnuki
