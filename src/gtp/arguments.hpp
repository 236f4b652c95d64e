#pragma once

#include <span>
#include <string>
#include <vector>

#include "rules/board.hpp"

// Reading GTP's types. Each function throws an InputError that says what was expected.
namespace ponnuki::gtp {

inline constexpr int kBillion = 1'000'000'000;

[[noreturn]] void syntax_error(std::string_view expected, std::string_view word);

Color read_color(std::string_view word);

// A pass, or a point that may lie outside the board.
Point read_vertex(std::string_view word);

// A point on this board, and one that holds a stone.
Point read_point(std::string_view word, const Board& board);
Point read_stone(std::string_view word, const Board& board);

// Pairs of colour and vertex.
std::vector<Move> read_moves(std::span<const std::string> words);

// Any whole number. One of a billion or more comes out as a billion, for the caller to refuse.
int read_integer(std::string_view word);

// With the pass in capitals, as regression files expect it.
std::string format_move(Point move);

// As boardsize takes it: "19", or columns and rows.
std::string format_size(BoardSize size);

}  // namespace ponnuki::gtp
