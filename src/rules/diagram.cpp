#include "rules/diagram.hpp"

#include <fmt/core.h>

#include "rules/handicap.hpp"

namespace ponnuki {

char symbol(Cell cell) {
  if (!is_stone(cell)) return '.';
  return cell == Cell::black ? 'X' : 'O';
}

std::string draw_board(BoardSize size, const std::function<char(Point)>& symbol_at,
                       Point highlight) {
  std::string letters = "  ";
  for (int column = 0; column < size.columns; ++column) {
    letters += {' ', column_letter(column)};
  }
  std::string text = letters + '\n';
  for (int row = size.rows - 1; row >= 0; --row) {
    std::string cells = " ";
    for (int column = 0; column < size.columns; ++column) {
      const Point point = Point::at(column, row);
      if (point == highlight) cells.back() = '(';
      cells += {symbol_at(point), point == highlight ? ')' : ' '};
    }
    text += fmt::format("{0:2}{1}{0}\n", row + 1, cells);
  }
  return text + letters;
}

std::string draw_game(const Game& game) {
  const Points stars = star_points(game.size());
  const auto symbol_at = [&](Point point) {
    const Cell cell = game.board()[point];
    return cell == Cell::empty && contains(stars, point) ? '+' : symbol(cell);
  };
  const std::optional<Move> last = game.recent_move();
  std::string text = draw_board(game.size(), symbol_at, last ? last->point : kPass) + '\n';
  if (last) {
    text += fmt::format("Last move ({}): {} {}. ", game.move_count(), title(last->color),
                        to_string(last->point));
  }
  text += game.is_over() ? "The game is over." : fmt::format("{} to move.", title(game.to_move()));
  text += fmt::format("\nPrisoners: Black (X) has taken {}, White (O) has taken {}.",
                      game.captures_by(Color::black), game.captures_by(Color::white));
  text += fmt::format("\nRules: {}. Komi: {}.", to_string(game.rules()), to_string(game.komi()));
  if (game.handicap() > 0) text += fmt::format(" Handicap: {}.", game.handicap());
  return text;
}

}  // namespace ponnuki
