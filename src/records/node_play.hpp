#pragma once

#include "records/tree.hpp"
#include "rules/game.hpp"

namespace ponnuki::sgf {

// What a node does on the board, in this order.
struct NodePlay {
  struct RecordedMove {
    Move move;
    int line;
  };

  std::vector<Placement> setup;
  std::vector<RecordedMove> moves;  // No more than one, but for a damaged file.
  std::optional<Color> to_move;
};

// Throws an InputError for a point that is off the board.
NodePlay read_play(const Node& node, BoardSize size);

std::string point_value(Point point, BoardSize size);
void write_move(Node& node, Move move, BoardSize size);
void write_setup(Node& node, std::span<const Placement> setup, BoardSize size);

[[noreturn]] void fail(const Property& property, std::string_view value, std::string_view cause);

}  // namespace ponnuki::sgf
