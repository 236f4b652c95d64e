#include "gtp/arguments.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace ponnuki::gtp {

void syntax_error(std::string_view expected, std::string_view word) {
  throw InputError{fmt::format("syntax error: expected {}, not {}", expected, quote(word))};
}

Color read_color(std::string_view word) {
  if (const auto color = to_color(word)) return *color;
  syntax_error("a colour (black or white)", word);
}

Point read_vertex(std::string_view word) {
  if (const auto point = to_point(word)) return *point;
  syntax_error("a vertex such as D4 (there is no column I)", word);
}

Point read_point(std::string_view word, const Board& board) {
  const Point point = read_vertex(word);
  if (board.size().contains(point)) return point;
  throw InputError{
      fmt::format("{} is not on the {} board", to_string(point), to_string(board.size()))};
}

Point read_stone(std::string_view word, const Board& board) {
  const Point point = read_point(word, board);
  if (!is_stone(board[point])) throw InputError{"there is no stone at " + to_string(point)};
  return point;
}

std::vector<Move> read_moves(std::span<const std::string> words) {
  if (words.size() % 2 != 0) throw InputError{"syntax error: expected pairs of colour and vertex"};
  std::vector<Move> moves;
  for (std::size_t i = 0; i < words.size(); i += 2) {
    moves.push_back({read_color(words[i]), read_vertex(words[i + 1])});
  }
  return moves;
}

int read_integer(std::string_view word) {
  if (const auto number = to_integer(word)) {
    return static_cast<int>(std::clamp<std::int64_t>(*number, -kBillion, kBillion));
  }
  if (!std::ranges::all_of(word, is_digit)) syntax_error("a whole number", word);
  return kBillion;
}

std::string format_move(Point move) { return move.is_pass() ? "PASS" : to_string(move); }

std::string format_size(BoardSize size) {
  return size.is_square() ? std::to_string(size.columns)
                          : fmt::format("{} {}", size.columns, size.rows);
}

}  // namespace ponnuki::gtp
