#include "settings/command_line.hpp"

#include <boost/program_options.hpp>

#include <sstream>

#include "base/files.hpp"
#include "settings/options.hpp"

namespace ponnuki {
namespace {

namespace po = boost::program_options;

po::options_description describe_options() {
  constexpr unsigned kWidth = 100;
  po::options_description description{"Options (defaults in parentheses)", kWidth, kWidth / 2};
  for (const Option& option : options()) {
    const std::string name{option.name};
    if (option.is_switch()) {
      description.add_options()(name.c_str(), option.help.c_str());
      continue;
    }
    std::vector<std::string> choices = option.choices;
    std::erase(choices, "default");
    const std::string value =
        option.value_name.empty() ? join(choices, "|") : std::string{option.value_name};
    description.add_options()(name.c_str(), po::value<std::string>()->value_name(value),
                              option.help.c_str());
  }
  description.add_options()("config", po::value<std::string>()->value_name("FILE"),
                            "read options from lines of 'name = value'; the command line wins");
  description.add_options()("help,h", "show this text")("version", "show the version");
  return description;
}

std::string_view without_comment(std::string_view line) {
  for (std::size_t at = 0; at < line.size(); ++at) {
    const bool starts_word = at == 0 || is_space(line[at - 1]);
    if (starts_word && (line[at] == '#' || line[at] == ';')) return line.substr(0, at);
  }
  return line;
}

void apply_config_line(std::string_view line, Settings& settings) {
  line = trim(without_comment(line));
  if (line.empty()) return;
  if (line.starts_with("--")) line.remove_prefix(2);
  const std::size_t name_end = std::min(line.find_first_of("=: \t"), line.size());
  const Option& option = find_option(line.substr(0, name_end));
  std::string_view value = trim(line.substr(name_end));
  if (value.starts_with('=') || value.starts_with(':')) value = trim(value.substr(1));
  if (value.empty() && !option.is_switch()) {
    throw InputError{fmt::format("{} needs a value", option.name)};
  }
  option.set(settings, value.empty() ? "true" : unquoted(value));
}

}  // namespace

void apply_config(std::string bytes, Settings& settings) {
  int number = 0;
  for (const std::string& line : split_lines(decode_text(std::move(bytes)))) {
    ++number;
    try {
      apply_config_line(line, settings);
    } catch (const InputError& error) {
      fail_at(number, error.what());
    }
  }
}

CommandLine parse_command_line(const std::vector<std::string>& arguments) {
  std::vector<po::option> given;
  try {
    // An abbreviation that works today could become ambiguous in a later release.
    const int style = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
    given =
        po::command_line_parser{arguments}.options(describe_options()).style(style).run().options;
  } catch (const po::error& error) {
    throw InputError{error.what()};
  }

  CommandLine result;
  for (const po::option& option : given) {
    if (option.string_key != "config") continue;
    const std::string& path = option.value.front();
    try {
      apply_config(read_file(path), result.settings);
    } catch (const InputError& error) {
      throw InputError{fmt::format("{}: {}", path, error.what())};
    }
  }
  for (const po::option& option : given) {
    const std::string& name = option.string_key;
    if (name.empty()) throw InputError{"unexpected argument " + quote(option.value.front())};
    if (name == "help") {
      result.wants_help = true;
    } else if (name == "version") {
      result.wants_version = true;
    } else if (name != "config") {
      find_option(name).set(result.settings, option.value.empty() ? "true" : option.value.front());
    }
  }
  return result;
}

std::string help_text() {
  std::ostringstream text;
  text << "Usage: ponnuki [options]\n"
          "A Go engine. It speaks the Go Text Protocol on standard input and output, so add it as\n"
          "an engine to a program such as Sabaki or GoGui. No option is required.\n\n"
       << describe_options();
  return text.str();
}

}  // namespace ponnuki
