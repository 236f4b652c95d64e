#include "rules/point.hpp"

#include "base/text.hpp"

namespace ponnuki {
namespace {

constexpr std::string_view kColumnLetters = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

}  // namespace

Points BoardSize::points() const {
  return rectangle(Point::at(0, 0), Point::at(columns - 1, rows - 1));
}

Points rectangle(Point corner, Point opposite) {
  const auto [left, right] = std::minmax({corner.column(), opposite.column()});
  const auto [bottom, top] = std::minmax({corner.row(), opposite.row()});
  Points points;
  points.reserve((right - left + 1) * (top - bottom + 1));
  for (int row = top; row >= bottom; --row) {
    for (int column = left; column <= right; ++column) points.push_back(Point::at(column, row));
  }
  return points;
}

Points in_reading_order(Points points) {
  std::ranges::sort(points, {}, [](Point point) {
    return std::pair{-point.row(), point.column()};
  });
  return points;
}

char column_letter(int column) { return kColumnLetters[column]; }

std::string to_string(Point point) {
  if (point.is_pass()) return "pass";
  return column_letter(point.column()) + std::to_string(point.row() + 1);
}

std::string to_string(const Points& points) {
  return join(points, " ", [](Point point) { return to_string(point); });
}

std::string to_string(BoardSize size) {
  return std::to_string(size.columns) + 'x' + std::to_string(size.rows);
}

std::optional<Point> to_point(std::string_view text) {
  const std::string word = lower_case(text);
  if (word == "pass") return kPass;
  if (word.size() < 2 || !is_digit(word[1])) return std::nullopt;
  const std::size_t column = lower_case(kColumnLetters).find(word.front());
  const auto row = to_integer(text.substr(1));
  if (column == std::string::npos || !row || *row < 1 || *row > kMaxSide) return std::nullopt;
  return Point::at(static_cast<int>(column), static_cast<int>(*row) - 1);
}

}  // namespace ponnuki
