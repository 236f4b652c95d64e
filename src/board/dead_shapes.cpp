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

}  // namespace ponnuki
