#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "settings/settings.hpp"

namespace ponnuki {

// Where --help lists an option.
enum class Section { engine, review, gnugo, unlisted };

// One table of these drives the command line, --help, config files and the parameter dialog.
struct Option {
  std::string_view name;
  std::string_view value_name;  // Empty for a switch, and where there are choices.
  std::string help;
  std::vector<std::string> choices;
  std::function<void(Settings&, std::string_view)> set;  // Throws an InputError.
  std::function<std::string(const Settings&)> get;  // Empty if it is fixed once the engine runs.
  Section section = Section::engine;
  char letter = 0;

  bool is_switch() const { return value_name.empty() && choices.empty(); }
};

const std::vector<Option>& options();

// Ignores case, and takes '_' for '-'. Throws an InputError.
const Option& find_option(std::string_view name);

// Throws an InputError that names `what`.
Color parse_color(std::string_view text, std::string_view what);

}  // namespace ponnuki
