#pragma once

#include "base/platform.hpp"
#include "gtp/commands.hpp"

namespace ponnuki::gtp {

struct Input {
  platform::Stream commands = platform::Stream::input;
  std::optional<platform::Stream> copy;  // Gets them as they arrive.
};

// Answers GTP on standard output until quit or the end of input. If standard output is
// closed, the process ends at once.
void run_console(Engine& engine, const Input& input, const Output& graphics,
                 const std::function<void()>& after_command);

}  // namespace ponnuki::gtp
