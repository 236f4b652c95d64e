#include "rules/diagram.hpp"

#include <fmt/core.h>

#include "rules/handicap.hpp"

namespace ponnuki {
namespace {

std::string stones_text(std::size_t count) {
  return fmt::format("{} stone{}", count, count == 1 ? "" : "s");
}

std::string explain_legal_play(Board board, Move move) {
  const Removal removal = board.play(move);
  if (!removal.suicided.empty()) {
    return fmt::format("but it is suicide: {} would lose {}", title(move.color),
                       stones_text(removal.suicided.size()));
  }
  if (!removal.captured.empty()) return "and it captures " + stones_text(removal.captured.size());
  const std::size_t liberties = board.liberties(board.chain(move.point)).size();
  if (liberties == 1) return "but it leaves the group one liberty, so it could be captured next";
  return fmt::format("and the group will have {} liberties", liberties);
}

std::string explain_refusal(const Game& game, Legality legality) {
  if (legality == Legality::off_board) {
    return fmt::format("it is off the {} board", to_string(game.size()));
  }
  if (legality == Legality::occupied) return "the point is occupied by a stone";
  if (legality == Legality::repetition) {
    return "it would repeat the position (the ko rule). Play somewhere else first";
  }
  return fmt::format(
      "it is suicide. The stone would have no liberties (empty points next to it or its group) and "
      "would capture nothing{}",
      game.rules().suicide == Suicide::groups ? ", and these rules forbid that for a lone stone"
                                              : "");
}

}  // namespace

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

std::string explain_move(const Game& game, Move move) {
  const std::string_view player = title(move.color);
  if (move.point.is_pass()) {
    return fmt::format("{} may pass: that is always legal. Two passes in a row end the game.",
                       player);
  }
  const Legality legality = game.legality(move);
  if (legality == Legality::legal) {
    return fmt::format("{} {} is legal, {}.", player, to_string(move.point),
                       explain_legal_play(game.board(), move));
  }
  return fmt::format("{} cannot play {}: {}.", player, to_string(move.point),
                     explain_refusal(game, legality));
}

}  // namespace ponnuki
