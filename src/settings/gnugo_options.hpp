#pragma once

#include "settings/options.hpp"

namespace ponnuki {

// The table's rows for the options of GNU Go 3.8 that are not ours too. Each one works, is ignored
// with a warning, or is refused with the reason.
std::vector<Option> gnugo_options();

}  // namespace ponnuki
