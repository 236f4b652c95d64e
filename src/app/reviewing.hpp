#pragma once

#include "engine/engine.hpp"

namespace ponnuki {

// Reviews each record of the errand, and goes on past those that fail. Returns whether none did.
bool review_records(const Settings& settings, const Models& models);

}  // namespace ponnuki
