#include "rules/board.hpp"

#include "rules/flood.hpp"

namespace ponnuki {

Board::Board(BoardSize size) : size_{size} {
  cells_.fill(Cell::edge);
  for (const Point point : size.points()) cells_[point] = Cell::empty;
}

void Board::set(Point point, Cell cell) {
  if (is_stone(cells_[point])) hash_ = toggled(hash_, color_of(cells_[point]), point);
  if (is_stone(cell)) hash_ = toggled(hash_, color_of(cell), point);
  cells_[point] = cell;
}

Removal Board::play(Move move) {
  const auto remove_if_smothered = [&](Point point, Points& removed) {
    for (const Point taken : smothered_chain(point)) {
      set(taken, Cell::empty);
      removed.push_back(taken);
    }
  };
  Removal removal;
  set(move.point, stone(move.color));
  for (const Point neighbour : move.point.neighbours()) {
    if (cells_[neighbour] == stone(opponent(move.color))) {
      remove_if_smothered(neighbour, removal.captured);
    }
  }
  remove_if_smothered(move.point, removal.suicided);
  return removal;
}

Points Board::smothered_chain(Point point) const {
  if (touches(point, Cell::empty)) return {};
  Points stones = chain(point);
  const bool breathes =
      std::ranges::any_of(stones, [&](Point member) { return touches(member, Cell::empty); });
  if (breathes) stones.clear();
  return stones;
}

Points Board::all(Cell cell) const {
  Points points = size_.points();
  std::erase_if(points, [&](Point point) { return cells_[point] != cell; });
  return points;
}

bool Board::touches(Point point, Cell cell) const {
  return std::ranges::any_of(point.neighbours(),
                             [&](Point neighbour) { return cells_[neighbour] == cell; });
}

Points Board::chain(Point point) const {
  PointMap<bool> seen{};
  const auto same = [&](Point other) { return cells_[other] == cells_[point]; };
  return flood(point, same, seen);
}

std::vector<Points> Board::chains() const {
  std::vector<Points> found;
  for (const Color color : kColors) {
    const auto has_color = [&](Point point) { return cells_[point] == stone(color); };
    for (Points& stones : regions(size_, has_color)) found.push_back(std::move(stones));
  }
  return found;
}

std::vector<Points> Board::chains_largest_first() const {
  std::vector<Points> found = chains();
  std::ranges::stable_sort(found, std::greater{}, &Points::size);
  return found;
}

Points Board::liberties(const Points& chain) const {
  return adjacent(chain, [&](Point point) { return cells_[point] == Cell::empty; });
}

std::optional<Color> Board::surrounder(const Points& region) const {
  const auto borders = [&](Cell cell) {
    return std::ranges::any_of(region, [&](Point point) { return touches(point, cell); });
  };
  const bool black = borders(Cell::black);
  if (black == borders(Cell::white)) return std::nullopt;
  return black ? Color::black : Color::white;
}

}  // namespace ponnuki
