#include "board/dead_shapes.hpp"

namespace ponnuki {
namespace {

int degree(const EyeSpace& shape, Point point) {
  int joined = 0;
  for (const Point near : point.neighbours()) joined += shape.contains(near) ? 1 : 0;
  return joined;
}

// As many links as points means that four of them form a square.
int link_count(const EyeSpace& shape) {
  int ends = 0;
  for (const Point point : shape) ends += degree(shape, point);
  return ends / 2;
}

bool is_corner(Point point, BoardSize size) {
  return (point.column() == 0 || point.column() == size.columns - 1) &&
         (point.row() == 0 || point.row() == size.rows - 1);
}

}  // namespace

bool is_bent_four_in_corner(const EyeSpace& shape, BoardSize size) {
  const auto is_the_bend = [&](Point point) {
    return is_corner(point, size) && degree(shape, point) == 2;
  };
  return shape.size() == 4 && std::ranges::any_of(shape, is_the_bend) && link_count(shape) == 3;
}

Point vital_point(const EyeSpace& shape, BoardSize size) {
  if (shape.size() < 3 || shape.size() > kLargestDeadShape) return kPass;
  const bool bent_four = is_bent_four_in_corner(shape, size);
  for (const Point point : shape) {
    const int untouched = shape.size() - 1 - degree(shape, point);
    // Three in a row or bent, the pyramid and the cross.
    if (untouched == 0) return point;
    // The bulky five and the rabbity six.
    if (untouched == 1 && shape.size() >= 5 && link_count(shape) == shape.size()) return point;
    if (untouched == 1 && bent_four && !is_corner(point, size)) return point;
  }
  return kPass;
}

bool is_dead_shape(const EyeSpace& shape, BoardSize size) {
  if (shape.size() <= 3) return true;
  if (shape.size() == 4 && link_count(shape) == 4) return true;
  return !vital_point(shape, size).is_pass();
}

Point vital_point_of_eye(const FastBoard& board, Point start, Color owner) {
  // Most regions show within two steps that they are too large or shared. A dead shape has at most
  // one point that is reached twice.
  int paths = 1;
  bool is_open = false;
  for (const Point near : start.neighbours()) {
    const Neighbourhood around = board.neighbourhood(near);
    const bool is_inside = board[near] == Cell::empty;
    paths += static_cast<int>(is_inside) * around.empties().count();
    is_open |= is_inside & around.stones(opponent(owner)).any();
  }
  if (is_open | (paths < 3) | (paths > kLargestDeadShape + 1)) return kPass;

  // One bit for each point of an 8x8 tile, which a region this small cannot wrap around.
  const auto bit = [](Point point) {
    return std::uint64_t{1} << ((point.column() & 7) + 8 * (point.row() & 7));
  };
  StaticVector<Point, kLargestDeadShape + 5> found;
  found.push_back(start);
  std::uint64_t seen = bit(start);
  for (int next = 0; next < found.size(); ++next) {
    bool is_shared = false;
    for (const Point near : found[next].neighbours()) {
      found.push_back_if((board[near] == Cell::empty) & ((seen & bit(near)) == 0), near);
      seen |= bit(near);
      is_shared |= board[near] == stone(opponent(owner));
    }
    if (is_shared | (found.size() > kLargestDeadShape)) return kPass;
  }
  EyeSpace region;
  for (const Point point : found) region.push_back(point);
  return vital_point(region, board.size());
}

}  // namespace ponnuki
