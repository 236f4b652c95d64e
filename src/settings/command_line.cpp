#include "settings/command_line.hpp"

#include <utility>

#include "base/files.hpp"
#include "settings/arguments.hpp"
#include "settings/options.hpp"

namespace ponnuki {
namespace {

void settle_review(Errand& errand) {
  if (!errand.infile.empty()) errand.records.push_back(std::exchange(errand.infile, {}));
  if (errand.records.empty()) throw InputError{"--review needs a record to review"};
  if (!errand.outfile.empty()) {
    if (!errand.output.empty()) throw InputError{"give a review either -o or --output"};
    errand.output = errand.outfile;
  }
  if (!errand.pupil.empty() && !names_a_page(errand.output)) {
    throw InputError{"--pupil writes a page: name it, as with --output pupil.html"};
  }
  if (!errand.pupil.empty() && errand.player_color) {
    throw InputError{"give a review either --pupil or --player-color"};
  }
  if (!errand.problems.empty() &&
      errand.problems.lexically_normal() == errand.output.lexically_normal()) {
    throw InputError{"--problems and --output need a file each"};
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
                    quote(errand.records.back().string()))};
  }
  if (!errand.output.empty() || errand.player_color || !errand.encoding.empty() ||
      !errand.pupil.empty() || !errand.problems.empty() || errand.first_move > 1 ||
      errand.last_move < INT_MAX) {
    throw InputError{
        "--output, --player-color, --pupil, --moves, --problems and --encoding go with --review"};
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

Settings parse_command_line(const std::vector<std::string>& words, std::string_view program) {
  Settings settings;
  const std::string called = lower_case(program);
  if (called.ends_with("gnugo") || called.ends_with("gnugo.exe")) settings.client = Client::gnugo;
  // GNU Go takes abbreviations. One that works today could become ambiguous in a later release.
  using enum Arguments::Abbreviations;
  const Arguments arguments{options(), words, settings.client == Client::gnugo ? allowed : refused};

  // First, since other options depend on the client, and outrank the file.
  for (const auto& [name, value] : arguments.given()) {
    if (name == "client") find_option(name).set(settings, value);
    if (name != "config") continue;
    const std::filesystem::path path = to_path(value);
    about_file(path, [&] { apply_config(read_file(path), settings); });
  }
  for (const auto& [name, value] : arguments.given()) {
    if (name != "config") find_option(name).set(settings, value);
  }
  std::ranges::transform(arguments.operands(), std::back_inserter(settings.errand.records),
                         to_path);
  if (settings.errand.text == Errand::Text::none) settle(settings.errand, settings.client);
  return settings;
}

std::string help_text() {
  std::string text =
      "Usage: ponnuki [options]\n"
      "       ponnuki --review RECORD_OR_FOLDER... [--output FILE] [options]\n"
      "A Go engine. It speaks the Go Text Protocol on standard input and output, so add it as\n"
      "an engine to a program such as Sabaki or GoGui. No option is required.\n"
      "It reads records in SGF, and as Tygem's .gib, WBaduk's .ngf and Pandanet's .ugf or "
      ".ugi.\n";
  for (const auto& [section, title] :
       {std::pair{Section::engine, "Options (defaults in parentheses)"},
        {Section::review, "Reviewing games"},
        {Section::gnugo, "As in GNU Go"}}) {
    std::vector<Option> rows;
    for (const Option& option : options()) {
      if (option.section == section) rows.push_back(option);
    }
    text += '\n' + option_help(title, rows);
  }
  return text;
}

}  // namespace ponnuki
