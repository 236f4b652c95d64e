#include "rules/handicap.hpp"

#include "rules/game.hpp"

namespace ponnuki {
namespace {

int star_line(int side) { return side >= 13 ? 3 : 2; }

// Low where a stone is far from the others and not too near the edge.
double crowding(BoardSize size, const Points& stones, Point point) {
  const auto edge_cost = [](int at, int side) {
    constexpr std::array kByLine{100.0, 0.3, 0.01};
    const int line = std::min(at, side - 1 - at);
    return line < std::ssize(kByLine) ? kByLine[line] : 0.0;
  };
  double cost = edge_cost(point.column(), size.columns) + edge_cost(point.row(), size.rows);
  for (const Point other : stones) {
    const int across = other.column() - point.column();
    const int up = other.row() - point.row();
    const double squared = across * across + up * up;
    cost += 4 / (squared * squared);
  }
  return cost;
}

}  // namespace

int max_fixed_handicap(BoardSize size) {
  const auto has_middle = [](int side) { return side >= 9 && side % 2 == 1; };
  if (std::min(size.columns, size.rows) < 7) return 0;
  return has_middle(size.columns) && has_middle(size.rows) ? 9 : 4;
}

Points fixed_handicap(BoardSize size, int stones) {
  const int left = star_line(size.columns);
  const int right = size.columns - 1 - left;
  const int centre = size.columns / 2;
  const int bottom = star_line(size.rows);
  const int top = size.rows - 1 - bottom;
  const int middle = size.rows / 2;
  Points points{Point::at(left, bottom),   Point::at(right, top),   Point::at(left, top),
                Point::at(right, bottom),  Point::at(left, middle), Point::at(right, middle),
                Point::at(centre, bottom), Point::at(centre, top)};
  points.resize(stones);
  if (stones >= 5 && stones % 2 == 1) points.back() = Point::at(centre, middle);
  return points;
}

Points free_handicap(BoardSize size, int stones) {
  Points placed = fixed_handicap(size, std::min(stones, max_fixed_handicap(size)));
  Points open = size.points();
  // Two opposite corners stay empty as eyes.
  if (size.area() > 4) open = Points(open.begin() + 1, open.end() - 1);
  std::erase_if(open, [&](Point point) { return contains(placed, point); });

  while (std::ssize(placed) < stones && !open.empty()) {
    const auto widest = std::ranges::min_element(
        open, {}, [&](Point point) { return crowding(size, placed, point); });
    placed.push_back(*widest);
    open.erase(widest);
  }
  return placed;
}

int played_handicap(const Game& game) {
  // Enough to tell a game from a diagram. What comes later leaves the handicap as it is.
  constexpr int kTurnsThatTell = 6;
  const std::vector<Step>& steps = game.steps();
  if (!steps.front().setup.empty()) return 0;
  auto step = std::find_if_not(steps.begin() + 1, steps.end(), [](const Step& one) {
    return one.move && one.move->color == Color::black && !one.move->point.is_pass();
  });
  const auto stones = static_cast<int>(step - steps.begin() - 1);
  for (int turn = 0; turn < kTurnsThatTell && step != steps.end(); ++turn, ++step) {
    if (!step->setup.empty() || (step->move && step->move->color != step[-1].to_move)) return 0;
  }
  return stones < 2 ? 0 : stones;
}

Points star_points(BoardSize size) {
  const int most = max_fixed_handicap(size);
  return fixed_handicap(size, most == 9 && std::min(size.columns, size.rows) < 15 ? 5 : most);
}

}  // namespace ponnuki
