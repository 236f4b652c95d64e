#pragma once

#include "base/names.hpp"
#include "rules/board.hpp"

namespace ponnuki {

// What anyone can see a move do, without reading.
enum class Shape { plain, capture, atari, cut, connection };
inline constexpr Names<Shape, 5> kShapeNames{"plain", "capture", "atari", "cut", "connection"};

// The first that fits.
Shape shape_of(const Board& board, Move move);

}  // namespace ponnuki
