#pragma once

#include <functional>
#include <string>

#include "rules/game.hpp"

namespace ponnuki {

// 'X', 'O' or '.'.
char symbol(Cell cell);

// A board with coordinates on all sides, and `highlight` in parentheses.
std::string draw_board(BoardSize size, const std::function<char(Point)>& symbol_at,
                       Point highlight = kPass);

// The position with star points, last move, prisoners and rules.
std::string draw_game(const Game& game);

}  // namespace ponnuki
