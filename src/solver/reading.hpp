#pragma once

#include "solver/proof_search.hpp"

namespace ponnuki {

// How the side that moves first fares in a fight, the worst first.
enum class Success : std::uint8_t {
  unknown,
  fails,
  ko_with_threat,  // It needs a ko threat: the opponent takes the ko first.
  ko,              // It takes the ko first, and fails only if the opponent has the threats.
  succeeds,
};

constexpr Success for_opponent(Success success) {
  return static_cast<Success>((5 - static_cast<int>(success)) % 5);
}

struct Reading {
  Success success = Success::unknown;
  Point move = kPass;  // If it is unknown, the most promising.
  Points line = {};
  Caveats caveats = {};
  // If it is unknown: the share of the work left that a failure would take, from 0 to 1.
  double promise = 0.5;
  // If all that is unknown is whether ko threats would change it: the better guess.
  std::optional<Success> likely = {};
};

// A first move's reading, from the opponent's after it.
Reading preceded_by(Point move, Reading reply);

// Without ko threats first, and then, if a ko mattered, with some for the loser.
Reading read_out(ProofSearch& search, Allowance& allowance);

}  // namespace ponnuki
