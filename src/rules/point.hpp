#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/color.hpp"

namespace ponnuki {

inline constexpr int kMaxSide = 25;
inline constexpr int kMaxArea = kMaxSide * kMaxSide;

// A point on a grid that has room for the largest board and a border. The grid is the same for
// every board size, so neighbours lie at constant offsets. The pass is a point on the border.
class Point {
 public:
  static constexpr int kStride = 32;
  static constexpr int kCount = kStride * (kMaxSide + 2);

  Point() = default;

  // Counted from 0 at the lower left.
  static constexpr Point at(int column, int row) {
    return from_index((row + 1) * kStride + column + 1);
  }
  static constexpr Point from_index(int index) { return Point{static_cast<std::uint16_t>(index)}; }

  constexpr int index() const { return index_; }
  constexpr int column() const { return index_ % kStride - 1; }
  constexpr int row() const { return index_ / kStride - 1; }
  constexpr bool is_pass() const { return index_ == 0; }

  constexpr Point shifted(int right, int up) const {
    return from_index(index_ + up * kStride + right);
  }

  // Both clockwise: from the north, and from the north-east.
  constexpr std::array<Point, 4> neighbours() const {
    return {shifted(0, 1), shifted(1, 0), shifted(0, -1), shifted(-1, 0)};
  }
  constexpr std::array<Point, 4> diagonals() const {
    return {shifted(1, 1), shifted(1, -1), shifted(-1, -1), shifted(-1, 1)};
  }

  auto operator<=>(const Point&) const = default;

 private:
  constexpr explicit Point(std::uint16_t index) : index_{index} {}

  std::uint16_t index_;
};

inline constexpr Point kPass = Point::from_index(0);

using Points = std::vector<Point>;

inline bool contains(const Points& points, Point point) {
  return std::find(points.begin(), points.end(), point) != points.end();
}

inline int king_moves(Point one, Point other) {
  return std::max(std::abs(one.column() - other.column()), std::abs(one.row() - other.row()));
}

struct Move {
  Color color;
  Point point;

  bool operator==(const Move&) const = default;
};

struct BoardSize {
  int columns;
  int rows;

  static constexpr BoardSize square(int side) { return {side, side}; }

  constexpr int area() const { return columns * rows; }
  constexpr bool is_square() const { return columns == rows; }
  constexpr bool is_valid() const {
    return std::min(columns, rows) >= 1 && std::max(columns, rows) <= kMaxSide;
  }
  constexpr bool contains(Point point) const {
    return point.column() >= 0 && point.column() < columns && point.row() >= 0 &&
           point.row() < rows;
  }

  // 1 at the edge.
  constexpr int line(Point point) const {
    return 1 + std::min({point.column(), point.row(), columns - 1 - point.column(),
                         rows - 1 - point.row()});
  }

  // In reading order: row by row from the top left.
  Points points() const;

  bool operator==(const BoardSize&) const = default;
};

// An array that only a Point can index. `PointMap<T> map{}` starts as zeros.
template <typename T>
class PointMap {
 public:
  constexpr T& operator[](Point point) { return values_[point.index()]; }
  constexpr const T& operator[](Point point) const { return values_[point.index()]; }
  constexpr void fill(const T& value) { values_.fill(value); }

  // Copies only the rows that a board of this size uses.
  void copy_from(const PointMap& other, BoardSize size) {
    std::copy_n(other.values_.begin(), (size.rows + 2) * Point::kStride, values_.begin());
  }

  bool operator==(const PointMap&) const = default;

 private:
  std::array<T, Point::kCount> values_;
};

// The points of the rectangle with these opposite corners.
Points rectangle(Point corner, Point opposite);

Points in_reading_order(Points points);

// "D4" or "pass".
std::string to_string(Point point);
std::string to_string(const Points& points);
std::string to_string(BoardSize size);
char column_letter(int column);

// Either case. The point may lie outside the current board.
std::optional<Point> to_point(std::string_view text);

}  // namespace ponnuki
