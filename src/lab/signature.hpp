#pragma once

#include <cstdint>

#include "engine/engine.hpp"

namespace ponnuki::lab {

// A digest of whole seeded games, by several players and levels under several rule sets: each
// move with its search's figures, the passes or the resignation, and the count.
std::uint32_t play_signature(const Models& models);

}  // namespace ponnuki::lab
