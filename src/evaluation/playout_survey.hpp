#pragma once

#include "evaluation/evidence.hpp"
#include "playout/playout_policy.hpp"

namespace ponnuki {

// With a fixed seed, and each side moving first in half of the playouts unless `first` says who
// does.
Evidence survey_by_playouts(const Board& stones, const PlayoutPolicy& policy, int playouts,
                            const OutOfTime& out_of_time = {}, std::optional<Color> first = {});

// Who has each point at the end of a playout.
void note_owners(const FastBoard& end, Ownership& ownership);

}  // namespace ponnuki
