#pragma once

#include "engine/engine.hpp"
#include "settings/command_line.hpp"

namespace ponnuki {

// Reviews each record of the errand, and goes on past those that fail. Returns whether none did.
bool review_records(const CommandLine& command_line, const Models& models);

}  // namespace ponnuki
