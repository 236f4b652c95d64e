#pragma once

#include "base/clock.hpp"
#include "evaluation/evidence.hpp"
#include "rules/game.hpp"

namespace ponnuki {

// The evidence, corrected wherever the solver can read a group out, and with the groups that it
// finds unsettled. Nobody is taken to have a ko threat, unless the rules play kos out and a seki
// provides one that cannot be removed.
Evidence read_groups(const Game& game, const Evidence& evidence, const OutOfTime& out_of_time = {});

// Whether the stone's group is read out as dead even if its owner moves first.
bool is_read_dead(const Game& game, Point stone, const Evidence& evidence,
                  const OutOfTime& out_of_time);

// Whether the stone's chain is read out as safe even if the opponent moves first and wins the kos.
bool is_read_safe(const Game& game, Point stone, const Evidence& evidence,
                  const OutOfTime& out_of_time);

}  // namespace ponnuki
