#include "base/embed.hpp"
#include "solver/heuristic.hpp"

namespace ponnuki {

PONNUKI_EMBED(kHeuristicBegin, kHeuristicEnd, PONNUKI_EMBEDDED_FILE);

std::string_view embedded_heuristic() { return {kHeuristicBegin, kHeuristicEnd}; }

}  // namespace ponnuki
