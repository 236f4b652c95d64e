#pragma once

#include <string>
#include <vector>

#include "settings/settings.hpp"

namespace ponnuki {

// Also reads the file that --config names, whose values the arguments outrank.
// Throws an InputError.
Settings parse_command_line(const std::vector<std::string>& words,
                            std::string_view program = "ponnuki");

// Lines of "name = value", with # comments. Throws an InputError that names the line.
void apply_config(std::string bytes, Settings& settings);

std::string help_text();

}  // namespace ponnuki
