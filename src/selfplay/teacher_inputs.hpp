#pragma once

#include "network/inputs.hpp"

// What a KataGo network is told of a position: its inputs of version 7, outside the encore. The
// numbers are theirs.
namespace ponnuki::selfplay {

enum class TeacherPlane : std::uint8_t {
  on_board = 0,
  own_stone = 1,
  enemy_stone = 2,
  one_liberty = 3,
  two_liberties = 4,
  three_liberties = 5,
  ko = 6,
  last_move = 9,        // And the four before it.
  lost_in_ladder = 14,  // And in the two positions before.
  starts_ladder = 17,
  own_area = 18,
  enemy_area = 19,
};

// The komi, at 5 and 18, is left for the trainer to choose.
enum class TeacherFigure : std::uint8_t {
  last_move_passed = 0,  // And the four before it.
  superko = 6,
  superko_is_positional = 7,
  suicide_allowed = 8,
  territory_scoring = 9,
  seki_is_taxed = 10,
  groups_are_taxed = 11,
  pass_ends_phase = 14,
};

inline constexpr int kTeacherFigureCount = 19;

struct TeacherInputs {
  std::vector<std::uint32_t> planes;  // A bit for each, in reading order.
  std::array<float, kTeacherFigureCount> figures{};
};

// `recent` has our own inputs for this position, and then for up to two before it.
TeacherInputs teacher_inputs(const Game& game, std::span<const NetworkInputs> recent);

}  // namespace ponnuki::selfplay
