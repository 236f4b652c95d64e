#pragma once

#include <cstdint>

#include "board/fast_board.hpp"
#include "tactics/reader.hpp"

namespace ponnuki {

// What the network is told about each point, as seen by the side to move.
enum class Plane : std::uint8_t {
  own_stone,
  enemy_stone,
  empty,
  // Of a stone's chain.
  one_liberty,
  two_liberties,
  three_liberties,
  four_liberties,
  five_or_six_liberties,
  three_stones_or_more,
  six_stones_or_more,
  twelve_stones_or_more,
  lost_in_ladder,
  // Of a move on an empty point.
  ko,
  starts_ladder,
  escapes_ladder,
  own_suicide,
  own_self_atari,
  own_two_liberties,
  own_eye,
  enemy_suicide,
  enemy_self_atari,
  enemy_two_liberties,
  enemy_eye,
  last_move,
  move_before_last,
  second_line,
  third_line,
  fourth_line,
  // The same on every point.
  territory_scoring,
  stone_scoring,
  suicide_allowed,
  after_pass,
};

inline constexpr int kPlaneCount = 32;

// One bit for each plane.
enum class Planes : std::uint32_t {};

// A point's place in the network's inputs and outputs.
constexpr int reading_index(BoardSize size, Point point) {
  return (size.rows - 1 - point.row()) * size.columns + point.column();
}

// A position as the network sees it, row by row from the top left.
struct NetworkInputs {
  BoardSize size;
  StaticVector<Planes, kMaxArea + 1> planes;
  // The first point of each stone's chain, and for an empty point itself.
  StaticVector<std::uint16_t, kMaxArea + 1> chains;
  std::uint64_t digest;  // Of all the above.

  bool has(Point point, Plane plane) const {
    const auto bits = static_cast<std::uint32_t>(planes[reading_index(size, point)]);
    return (bits >> static_cast<int>(plane) & 1) != 0;
  }
};

// Computes the inputs, for the engine and for its trainer alike. Each thread has its own.
class InputEncoder {
 public:
  // `after_pass` says that the opponent's last move was a pass. Valid until the next call.
  const NetworkInputs& encode(const FastBoard& board, const Rules& rules, bool after_pass);
  const NetworkInputs& inputs() const { return inputs_; }

 private:
  void set(Point point, Plane plane, bool value = true);
  void describe_chain(const FastBoard& board, Point head);
  bool read_ladder(const FastBoard& board, Point head);
  void describe_empty_point(const FastBoard& board, Point point);

  Reader ladders_ = Reader::for_ladders();
  PointMap<std::uint32_t> bits_{};
  NetworkInputs inputs_{};
};

// Changes when the inputs of some fixed positions do, and so ties weights to this code.
std::uint64_t inputs_signature();

}  // namespace ponnuki
