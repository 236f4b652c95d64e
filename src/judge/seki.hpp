#pragma once

#include "judge/borders.hpp"

namespace ponnuki {

// Groups that live without two eyes, and share a liberty with another such group, are in seki. This
// marks their stones and those liberties.
void mark_seki(const Board& board, const Verdicts& verdicts, Evidence& evidence);

}  // namespace ponnuki
