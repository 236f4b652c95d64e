#pragma once

#include <span>

#include "settings/options.hpp"

namespace ponnuki {

// What presets and scripts pass to GNU Go, in terms of our settings.
const std::vector<Option>& gnugo_options();

// Those that tune its own search, as Boost.Program_options spells them. They have no effect here.
std::span<const char* const> gnugo_tuning_switches();
std::span<const char* const> gnugo_tuning_values();

}  // namespace ponnuki
