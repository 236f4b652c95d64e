// A standalone build compiles fmt from its headers. Doing that here alone, instead of in every file
// that formats text, halves the time of the build.

#include <fmt/format.h>

namespace ponnuki {

// Taking its address makes the compiler emit the one function that fmt/core.h calls.
extern std::string (*const kFormatter)(fmt::string_view, fmt::format_args);
std::string (*const kFormatter)(fmt::string_view, fmt::format_args) = fmt::vformat;

}  // namespace ponnuki
