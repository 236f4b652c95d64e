#pragma once

#include <string>

#include "rules/point.hpp"

namespace ponnuki {

// Something that a move does or fails to do, as the rules, the reader or the solver establish it.
struct Remark {
  enum class Kind {
    // What a move achieves.
    kills,
    makes_life,
    captures,
    traps,  // Stones that cannot escape any more.
    saves,
    connects,
    // How it harms itself.
    fills_eye,
    self_atari,
    runs_dead_ladder,
    adds_to_dead_group,
    adds_to_safe_group,
    // What it leaves undone.
    lets_live,
    lets_die,
    misses_capture,
    leaves_in_atari,
    leaves_to_capture,
    allows_cut,
  };

  Kind kind;
  Points stones;        // That it is about, by which the first is named.
  Point vital = kPass;  // The move that was needed, if one was left undone.
  Point other = kPass;  // A stone on the other side of a connection.
};

// What follows "Black's move": "captures 3 white stones at D4".
std::string describe(const Remark& remark, Color mover);

// "3 white stones at D4".
std::string stones_phrase(const Points& stones, Color color);

}  // namespace ponnuki
