#pragma once

#include <cstdint>

#include "board/fast_board.hpp"
#include "tactics/groups.hpp"
#include "tactics/reader.hpp"

namespace ponnuki {

// What the network is told about each point, as seen by the side to move.
enum class Plane : std::uint8_t {
  own_stone,
  enemy_stone,
  empty,
  // Of a stone's chain. A race turns on the exact number of liberties.
  one_liberty,
  two_liberties,
  three_liberties,
  four_liberties,
  five_liberties_or_more,
  six_liberties_or_more,
  seven_liberties_or_more,
  eight_liberties_or_more,
  ten_liberties_or_more,
  twelve_liberties_or_more,
  odd_liberties,
  three_stones_or_more,
  six_stones_or_more,
  twelve_stones_or_more,
  lost_in_ladder,
  // Of a stone's group.
  four_group_liberties_or_more,
  six_group_liberties_or_more,
  nine_group_liberties_or_more,
  fourteen_group_liberties_or_more,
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
  // Of the empty region that a point lies in.
  own_region,
  enemy_region,
  six_points_or_fewer,
  fifteen_points_or_fewer,
  last_move,
  second_last_move,
  third_last_move,
  second_line,
  third_line,
  fourth_line,
  // The same on every point.
  territory_scoring,
  stone_scoring,
  suicide_allowed,
  dead_stones_stay,
  after_pass,
};

inline constexpr int kPlaneCount = 48;

// One bit for each plane.
enum class Planes : std::uint64_t {};

// A point's place in the network's inputs and outputs.
constexpr int reading_index(BoardSize size, Point point) {
  return (size.rows - 1 - point.row()) * size.columns + point.column();
}

// For each stone the first point of those that it belongs with, and for an empty point itself.
using Links = StaticVector<std::uint16_t, kMaxArea + 1>;

// A position as the network sees it, row by row from the top left.
struct NetworkInputs {
  BoardSize size;
  StaticVector<Planes, kMaxArea + 1> planes;
  Links chains;
  Links groups;
  std::uint64_t digest;  // Of all the above.

  bool has(Point point, Plane plane) const {
    const auto bits = static_cast<std::uint64_t>(planes[reading_index(size, point)]);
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
  void describe_chain(const FastBoard& board, const Groups& groups, Point head);
  bool read_ladder(const FastBoard& board, Point head);
  void describe_region(const FastBoard& board, Point first);
  void describe_move(const FastBoard& board, Point point);

  Reader ladders_ = Reader::for_ladders();
  PointMap<std::uint64_t> bits_{};
  NetworkInputs inputs_{};
};

// Changes when the inputs of some fixed positions do, and so ties weights to this code.
std::uint64_t inputs_signature();

}  // namespace ponnuki
