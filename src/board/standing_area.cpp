#include "board/standing_area.hpp"

#include <functional>

#include "rules/flood.hpp"

namespace ponnuki {

Owners owners_as_it_stands(const FastBoard& board, Scoring scoring, const PointMap<bool>& dead) {
  const auto lives = [&](Point point) { return is_stone(board[point]) && !dead[point]; };
  Owners owners{};
  for (const Point point : board.size().points()) {
    if (lives(point)) owners[point] = static_cast<std::int8_t>(sign(color_of(board[point])));
  }
  if (scoring == Scoring::stones) return owners;
  for (const Points& region : regions(board.size(), std::not_fn(lives))) {
    ByColor<bool> reaches;
    for (const Point wall : adjacent(region, lives)) reaches[color_of(board[wall])] = true;
    const int owner = (reaches[Color::black] ? 1 : 0) - (reaches[Color::white] ? 1 : 0);
    for (const Point point : region) owners[point] = static_cast<std::int8_t>(owner);
  }
  return owners;
}

int balance(const Owners& owners) {
  int sum = 0;
  for (int index = 0; index < Point::kCount; ++index) sum += owners[Point::from_index(index)];
  return sum;
}

}  // namespace ponnuki
