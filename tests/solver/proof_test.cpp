#include <set>

#include "base/random.hpp"
#include "rules/diagram.hpp"
#include "rules/flood.hpp"
#include "solver/exhaustive.hpp"
#include "solver/life_solver.hpp"
#include "support/fixtures.hpp"

namespace ponnuki {
namespace {

#ifdef PONNUKI_SANITIZED
constexpr bool kIsSanitized = true;
#else
constexpr bool kIsSanitized = false;
#endif

// White stones in a black wall, which has its two eyes in the top right corner.
struct Enclosure {
  Board board;
  Points points;  // That are not the wall's.
  Point target;
};

Board solid_wall(BoardSize size) {
  Board board{size};
  for (const Point point : size.points()) board.set(point, Cell::black);
  board.set(Point::at(size.columns - 1, size.rows - 1), Cell::empty);
  board.set(Point::at(size.columns - 3, size.rows - 1), Cell::empty);
  return board;
}

void check_against_exhaustive_search(const Enclosure& enclosure) {
  const auto& [board, points, target] = enclosure;
  std::vector<Placement> stones;
  for (const Point point : board.size().points()) stones.push_back({point, board[point]});
  Game game{board.size()};
  game.set_up(stones, Color::black);
  INFO(draw_game(game));
  std::optional<Region> region = find_region(board, {target}, Evidence{});
  REQUIRE(region);
  region->group = board.chain(target);
  LifeSolver solver{game, *region};
  const Exhaustive truth{board, points, target};
  for (const Color first : kColors) {
    Allowance allowance{1'000'000};
    const Solution solution = solver.solve(first, allowance);
    INFO(name(first), " first plays ", to_string(solution.reading.line));
    REQUIRE(solution.is_proved);
    const bool wins = solution.reading.success >= Success::ko;
    CHECK(truth.is_captured(first) == (wins == (first == Color::black)));
    if (wins) {
      CHECK(truth.is_captured_after({first, solution.reading.move}) == (first == Color::black));
    }
  }
}

// Every connected shape of up to this many points, moved as far down and left as it goes.
std::set<Points> shapes_up_to(std::size_t largest) {
  const auto normal = [](Points shape) {
    const int left = std::ranges::min(shape, {}, &Point::column).column();
    const int bottom = std::ranges::min(shape, {}, &Point::row).row();
    for (Point& point : shape) point = point.shifted(-left, -bottom);
    std::ranges::sort(shape);
    return shape;
  };
  std::set<Points> shapes{{Point::at(0, 0)}};
  for (std::size_t size = 1; size < largest; ++size) {
    for (const Points& shape : std::set{shapes}) {
      for (const Point near :
           adjacent(shape, [&](Point point) { return !contains(shape, point); })) {
        Points grown = shape;
        grown.push_back(near);
        shapes.insert(normal(grown));
      }
    }
  }
  return shapes;
}

// How the shape meets the edges and itself, which is all that can matter to its life.
std::vector<int> signature(const Points& shape, BoardSize size) {
  std::vector<int> marks;
  for (const Point point : shape) {
    int mark = size.line(point) == 1 ? 1 : 0;
    for (const Point near : point.neighbours()) {
      const auto is_part = [&](Point other) { return contains(shape, other); };
      if (is_part(near)) mark += 2 << 3 * std::ranges::count_if(near.neighbours(), is_part);
      if (!size.contains(near)) mark += 1 << 20;
    }
    marks.push_back(mark);
  }
  std::ranges::sort(marks);
  return marks;
}

Enclosure eye_space(const Points& shape, BoardSize size) {
  Enclosure enclosure{solid_wall(size), shape, kPass};
  for (const Point point : shape) {
    for (const Point near : rectangle(point.shifted(-1, -1), point.shifted(1, 1))) {
      if (!size.contains(near) || contains(enclosure.points, near)) continue;
      enclosure.board.set(near, Cell::white);
      enclosure.points.push_back(near);
    }
  }
  for (const Point point : shape) enclosure.board.set(point, Cell::empty);
  enclosure.target = std::ranges::max(enclosure.points);
  return enclosure;
}

TEST_CASE("every eye space of up to seven points, in the corner, on the side and in the centre") {
  constexpr BoardSize kSize{13, 13};
  std::set<std::vector<int>> seen;
  for (const Points& shape : shapes_up_to(7)) {
    for (const auto& [right, up] : {std::pair{0, 0}, {2, 0}, {2, 2}}) {
      Points placed = shape;
      for (Point& point : placed) point = point.shifted(right, up);
      // Sanitizers are slow, so they get one shape of each kind.
      if (seen.insert(signature(placed, kSize)).second || !kIsSanitized) {
        check_against_exhaustive_search(eye_space(placed, kSize));
      }
    }
  }
  CHECK(seen.size() > 100);
}

// A white chain around the corner or along the side, with anything at all in the rest of the box.
std::optional<Enclosure> random_enclosure(Random& random) {
  Enclosure enclosure{solid_wall({9, 7}), {}, kPass};
  const int left = random.below(2);
  const int width = 3 + random.below(3) + left;
  const int height = width < 5 ? 2 + random.below(2) : 2;
  enclosure.target = Point::at(left + width / 2, height);
  for (const Point point : rectangle(Point::at(left, 0), Point::at(left + width - 1, height))) {
    const bool is_rim = point.row() == height || point.column() == left + width - 1 ||
                        (left > 0 && point.column() == left);
    const std::array odds = is_rim ? std::array{0.12F, 0.08F, 0.8F} : std::array{0.7F, 0.2F, 0.1F};
    enclosure.board.set(
        point, point == enclosure.target ? Cell::white : static_cast<Cell>(random.weighted(odds)));
    enclosure.points.push_back(point);
  }
  const Board& board = enclosure.board;
  const auto is_smothered = [&](const Points& chain) { return board.liberties(chain).empty(); };
  const std::size_t changeable = enclosure.points.size() - board.chain(enclosure.target).size();
  if (changeable > 9 || std::ranges::any_of(board.chains(), is_smothered)) return std::nullopt;
  return enclosure;
}

TEST_CASE("random enclosed positions") {
  Random random{1};
  for (int checked = 0; checked < 150;) {
    if (const std::optional<Enclosure> enclosure = random_enclosure(random)) {
      check_against_exhaustive_search(*enclosure);
      ++checked;
    }
  }
}

}  // namespace
}  // namespace ponnuki
