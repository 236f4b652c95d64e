#pragma once

#include <string_view>

namespace ponnuki::lab {

// Rewrites one line of standard error, if that is a terminal. An empty text clears it.
void show_progress(std::string_view text);

// A line of the report, on standard output.
void print_line(std::string_view text);

}  // namespace ponnuki::lab
