#pragma once

#include <string_view>

namespace ponnuki {

// Whether this is, word for word, a line that the first reviews could write. They left no
// checksums, so nothing else tells their lines from a user's. It must not follow changes in today's
// wording.
bool is_first_wording(std::string_view line);

}  // namespace ponnuki
