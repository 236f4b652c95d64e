#pragma once

#include "gtp/commands.hpp"

namespace ponnuki::gtp {

// Speaks GTP on standard input and output until quit or the end of input. If standard output is
// closed, the process ends at once.
void run_console(Engine& engine, const Output& graphics,
                 const std::function<void()>& after_command);

}  // namespace ponnuki::gtp
