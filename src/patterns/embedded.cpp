#include "base/embed.hpp"
#include "patterns/weights.hpp"

PONNUKI_EMBED(kPatternsBegin, kPatternsEnd, PONNUKI_EMBEDDED_FILE);

namespace ponnuki {

std::string_view embedded_patterns() { return {kPatternsBegin, kPatternsEnd}; }

}  // namespace ponnuki
