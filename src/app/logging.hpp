#pragma once

#include <memory>

#include "app/background_writer.hpp"
#include "settings/settings.hpp"

namespace ponnuki {

// The log that the settings ask for, which never blocks. Throws an InputError if its file cannot
// be opened.
Log open_log(const Settings& settings, std::shared_ptr<BackgroundWriter> standard_error);

}  // namespace ponnuki
