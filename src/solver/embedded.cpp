#include "base/embed.hpp"
#include "solver/intuition.hpp"

namespace ponnuki {

PONNUKI_EMBED(kIntuitionBegin, kIntuitionEnd, PONNUKI_EMBEDDED_FILE);

std::string_view embedded_intuition() { return {kIntuitionBegin, kIntuitionEnd}; }

}  // namespace ponnuki
