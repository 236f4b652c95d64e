#pragma once

#include <memory>

#include "app/background_writer.hpp"
#include "base/platform.hpp"
#include "settings/settings.hpp"

namespace ponnuki {

// The log that the settings ask for, which never blocks. Throws an InputError if its file cannot
// be opened.
Log::Sink open_log(const Settings& settings, std::shared_ptr<BackgroundWriter> standard_error);

// Throws an InputError if it cannot be opened.
platform::Stream open_log_file(const std::filesystem::path& path);

}  // namespace ponnuki
