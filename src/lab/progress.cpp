#include "lab/progress.hpp"

#include <string>

#include "base/platform.hpp"

namespace ponnuki::lab {

using platform::Stream;

void show_progress(std::string_view text) {
  if (!platform::is_terminal(Stream::error)) return;
  platform::write(Stream::error, "\r\033[K" + std::string{text});
}

void print_line(std::string_view text) {
  show_progress("");
  platform::write(Stream::output, std::string{text} + '\n');
}

}  // namespace ponnuki::lab
