#pragma once

#include "settings/option.hpp"
#include "settings/settings.hpp"

namespace ponnuki {

// The engine's table.
const std::vector<Option>& options();

// Ignores case, and takes '_' for '-'. Throws an InputError.
const Option& find_option(std::string_view name);

// Throws an InputError that names `what`.
Color parse_color(std::string_view text, std::string_view what);

}  // namespace ponnuki
