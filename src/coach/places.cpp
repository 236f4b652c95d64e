#include "coach/places.hpp"

#include <fmt/core.h>

namespace ponnuki {

std::string place_name(BoardSize size, Point point) {
  const auto third = [](int at, int side) { return (6 * at + 3) / (2 * side); };
  const std::string_view across =
      std::array{"left", "", "right"}[third(point.column(), size.columns)];
  const std::string_view up = std::array{"lower", "", "upper"}[third(point.row(), size.rows)];
  if (across.empty() && up.empty()) return "in the centre";
  if (across.empty() || up.empty()) return fmt::format("on the {}{} side", up, across);
  return fmt::format("in the {} {} corner", up, across);
}

std::optional<Point> place_of_loss(BoardSize size, Color color, const Ownership& from,
                                   const Ownership& to) {
  constexpr int kRadius = 2;
  double largest = 1.5;
  std::optional<Point> place;
  const Points points = size.points();
  for (const Point centre : points) {
    double loss = 0;
    for (const Point point : points) {
      const int nearness = std::max(kRadius + 1 - distance(centre, point), 0);
      loss += (from.of(color, point) - to.of(color, point)) * nearness / kRadius;
    }
    if (loss <= largest) continue;
    largest = loss;
    place = centre;
  }
  return place;
}

}  // namespace ponnuki
