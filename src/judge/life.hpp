#pragma once

#include "evaluation/evidence.hpp"
#include "rules/count.hpp"

namespace ponnuki {

// The user's word on a group, which outranks ours.
struct Mark {
  Point stone;
  bool is_dead;
};

// Which stones would be captured and which are in seki, even under rules that remove none. Benson's
// proof comes first, and then the evidence.
Verdicts judge_life(const Board& board, const Rules& rules, const Evidence& evidence);

// Applies to the whole group that the stone belongs to.
void apply(const Mark& mark, const Board& board, Verdicts& verdicts);

}  // namespace ponnuki
