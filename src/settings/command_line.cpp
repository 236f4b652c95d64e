#include "settings/command_line.hpp"

#include <boost/program_options.hpp>

#include <sstream>
#include <utility>

#include "base/files.hpp"
#include "settings/options.hpp"

namespace ponnuki {
namespace {

namespace po = boost::program_options;

constexpr unsigned kWidth = 100;

void describe(const Option& option, po::options_description& to) {
  std::string name{option.name};
  if (option.letter != 0) name += {',', option.letter};
  std::vector<std::string> choices = option.choices;
  std::erase(choices, "default");
  if (option.is_switch()) {
    to.add_options()(name.c_str(), option.help.c_str());
  } else {
    to.add_options()(name.c_str(),
                     po::value<std::string>()->value_name(option.value_name.empty()
                                                              ? join(choices, "|")
                                                              : std::string{option.value_name}),
                     option.help.c_str());
  }
}

std::vector<po::option> read_arguments(const std::vector<std::string>& arguments, Client client) {
  po::options_description known;
  for (const Option& option : options()) describe(option, known);
  // GNU Go takes abbreviations. One that works today could become ambiguous in a later release.
  int style = po::command_line_style::unix_style;
  if (client != Client::gnugo) style &= ~po::command_line_style::allow_guessing;
  try {
    return po::command_line_parser{arguments}.options(known).style(style).run().options;
  } catch (const po::error& error) {
    throw InputError{error.what()};
  }
}

void settle_review(Errand& errand) {
  if (!errand.infile.empty()) errand.records.push_back(std::exchange(errand.infile, {}));
  if (errand.records.empty()) throw InputError{"--review needs a record to review"};
  if (!errand.outfile.empty()) {
    if (!errand.output.empty()) throw InputError{"give a review either -o or --output"};
    errand.output = errand.outfile;
  }
  if (errand.score || !errand.until.empty() || !errand.diagram_file.empty()) {
    throw InputError{"--score, --until and --printsgf do not go with --review"};
  }
}

// Gives the arguments that are no options their meaning, and refuses what does not go together.
void settle(Errand& errand, Client client) {
  if (errand.reviews) return settle_review(errand);
  if (client == Client::gnugo && errand.infile.empty() && errand.records.size() == 1) {
    errand.infile = std::exchange(errand.records, {}).front();
  }
  if (!errand.records.empty()) {
    throw InputError{
        fmt::format("unexpected argument {}; -l loads one record, and --review takes any number",
                    quote(errand.records.back()))};
  }
  if (!errand.output.empty() || errand.player_color || !errand.encoding.empty()) {
    throw InputError{"--output, --player-color and --encoding go with --review"};
  }
  if (errand.infile.empty() &&
      (errand.score || !errand.until.empty() || !errand.diagram_file.empty())) {
    throw InputError{"--score, --until and --printsgf need a record: give it with -l"};
  }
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

Settings parse_command_line(const std::vector<std::string>& arguments, std::string_view program) {
  Settings settings;
  const std::string called = lower_case(program);
  if (called.ends_with("gnugo") || called.ends_with("gnugo.exe")) settings.client = Client::gnugo;
  const std::vector<po::option> given = read_arguments(arguments, settings.client);

  // First, since other options depend on the client, and outrank the file.
  for (const po::option& option : given) {
    if (option.string_key == "client") find_option("client").set(settings, option.value.front());
    if (option.string_key != "config") continue;
    const std::string& path = option.value.front();
    try {
      apply_config(read_file(path), settings);
    } catch (const InputError& error) {
      throw InputError{fmt::format("{}: {}", path, error.what())};
    }
  }
  for (const po::option& option : given) {
    const std::string& name = option.string_key;
    const std::string value = option.value.empty() ? "true" : option.value.front();
    if (name.empty()) {
      // Some front ends turn a trailing space into an empty argument.
      if (!value.empty()) settings.errand.records.push_back(value);
    } else if (name != "config") {
      find_option(name).set(settings, value);
    }
  }
  if (settings.errand.text == Errand::Text::none) settle(settings.errand, settings.client);
  return settings;
}

std::string help_text() {
  std::ostringstream text;
  text << "Usage: ponnuki [options]\n"
          "       ponnuki --review RECORD... [--output FILE] [options]\n"
          "A Go engine. It speaks the Go Text Protocol on standard input and output, so add it as\n"
          "an engine to a program such as Sabaki or GoGui. No option is required.\n"
          "It reads records in SGF, and as Tygem's .gib, WBaduk's .ngf and Pandanet's .ugf or "
          ".ugi.\n";
  for (const auto& [section, title] :
       {std::pair{Section::engine, "Options (defaults in parentheses)"},
        {Section::review, "Reviewing games"},
        {Section::gnugo, "As in GNU Go"}}) {
    po::options_description description{title, kWidth, kWidth / 2};
    for (const Option& option : options()) {
      if (option.section == section) describe(option, description);
    }
    text << '\n' << description;
  }
  return text.str();
}

}  // namespace ponnuki
