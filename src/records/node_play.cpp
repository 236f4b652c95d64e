#include "records/node_play.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace ponnuki::sgf {
namespace {

std::optional<Point> read_point(std::string_view value, BoardSize size) {
  const std::string letters = lower_case(trim(value));
  if (letters.size() != 2) return std::nullopt;
  const int column = letters[0] - 'a';
  const int from_top = letters[1] - 'a';
  if (column < 0 || column >= size.columns || from_top < 0 || from_top >= size.rows) {
    return std::nullopt;
  }
  return Point::at(column, size.rows - 1 - from_top);
}

bool means_no_point(std::string_view value) {
  const std::string word = lower_case(trim(value));
  return word.empty() || word == "tt" || word == "pass";
}

Move read_move(const Property& property, BoardSize size) {
  const std::string& value = property.values.front();
  const std::optional<Point> point = read_point(value, size);
  if (!point && !means_no_point(value)) fail(property, value, "is not on the board");
  return {*to_color(property.name), point.value_or(kPass)};
}

// Each value is a point or two corners of a rectangle. Some programs list several, with commas.
void read_setup(const Property& property, Cell cell, BoardSize size,
                PointMap<std::optional<Cell>>& changes) {
  for (const std::string& list : property.values) {
    for (const std::string& value : split(list, ",")) {
      const std::size_t colon = value.find(':');
      const auto from = read_point(value.substr(0, colon), size);
      const auto to = colon == std::string::npos ? from : read_point(value.substr(colon + 1), size);
      if (!from && means_no_point(value)) continue;
      if (!from || !to) fail(property, value, "is not on the board");
      for (const Point point : rectangle(*from, *to)) changes[point] = cell;
    }
  }
}

std::optional<Color> read_player(std::string_view value) {
  value = trim(value);
  if (value == "1" || value == "2") return value == "1" ? Color::black : Color::white;
  return to_color(value);
}

constexpr std::pair<std::string_view, Cell> kSetups[]{
    {"AB", Cell::black}, {"AW", Cell::white}, {"AE", Cell::empty}};

}  // namespace

NodePlay read_play(const Node& node, BoardSize size) {
  NodePlay play;
  std::optional<PointMap<std::optional<Cell>>> changes;
  for (const Property& property : node.properties) {
    if (property.name == "B" || property.name == "W") {
      play.moves.push_back({read_move(property, size), property.line});
    }
    if (property.name == "PL") play.to_move = read_player(property.values.front());
    for (const auto& [name, cell] : kSetups) {
      if (property.name == name) {
        read_setup(property, cell, size, changes ? *changes : changes.emplace());
      }
    }
  }
  for (const Point point : changes ? size.points() : Points{}) {
    if ((*changes)[point]) play.setup.push_back({point, *(*changes)[point]});
  }
  return play;
}

std::string point_value(Point point, BoardSize size) {
  if (point.is_pass()) return "";
  return {static_cast<char>('a' + point.column()),
          static_cast<char>('a' + size.rows - 1 - point.row())};
}

void write_move(Node& node, Move move, BoardSize size) {
  node.set(std::string{initial(move.color)}, point_value(move.point, size));
}

void write_setup(Node& node, std::span<const Placement> setup, BoardSize size) {
  for (const auto& [name, cell] : kSetups) {
    Property property{std::string{name}, {}};
    for (const Placement& placement : setup) {
      if (placement.cell == cell) property.values.push_back(point_value(placement.point, size));
    }
    if (!property.values.empty()) node.properties.push_back(std::move(property));
  }
}

void fail(const Property& property, std::string_view value, std::string_view cause) {
  fail_at(property.line, fmt::format("{} {} {}", property.name, quote(value), cause));
}

}  // namespace ponnuki::sgf
