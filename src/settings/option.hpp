#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace ponnuki {

struct Settings;

// Where the engine's --help lists an option.
enum class Section { engine, review, gnugo, unlisted };

// A row of a table of options. The engine's table drives its command line, --help, config files
// and the parameter dialog. Each tool of the lab has one too, and looks the values up in Arguments.
struct Option {
  std::string_view name;
  std::string_view value_name;  // Empty for a switch, and where the choices are shown instead.
  std::string help;
  std::string fallback = {};  // The value if none is given, where that is a fixed one.
  std::function<void(Settings&, std::string_view)> set = {};  // Throws an InputError.
  std::function<std::string(const Settings&)> get = {};  // Empty if fixed once the engine runs.
  Section section = Section::engine;
  char letter = 0;
  std::vector<std::string> choices = {};

  bool is_switch() const { return value_name.empty() && choices.empty(); }
};

// The value that gives a choice back to the engine.
inline constexpr std::string_view kDefaultValue = "default";

inline bool is_default(std::string_view value) { return lower_case(value) == kDefaultValue; }

}  // namespace ponnuki
