#include "settings/command_line.hpp"

#include <boost/program_options.hpp>

#include <sstream>

#include "base/files.hpp"
#include "settings/gnugo_options.hpp"

namespace ponnuki {
namespace {

namespace po = boost::program_options;

constexpr unsigned kWidth = 100;

struct ErrandOption {
  const char* name;  // And after a comma its letter.
  const char* value_name;
  const char* help;
  void (*set)(Errand&, const std::string&);
};

template <std::string Errand::*Member>
void set_text(Errand& to, const std::string& value) {
  to.*Member = value;
}

constexpr ErrandOption kReviewOptions[]{
    {"review", "", "write an annotated copy of each record, and sum it up",
     [](Errand& to, const std::string&) { to.reviews = true; }},
    {"output", "FILE",
     "the copy (GAME-review.sgf); a page if it ends in .html; a folder for several records",
     set_text<&Errand::output>},
    {"player-color", "black|white", "review only this side's moves",
     [](Errand& to, const std::string& value) {
       to.player_color = to_color(value);
       if (!to.player_color) {
         throw InputError{"player-color must be black or white, not " + quote(value)};
       }
     }},
    {"encoding", "NAME", "of the record's text, for the page and the summary (its CA, or UTF-8)",
     [](Errand& to, const std::string& value) {
       if (!is_known_encoding(value)) throw InputError{"unknown encoding " + quote(value)};
       to.encoding = value;
     }},
    {"handicap", "N", "the stones that count as a handicap (the record's)",
     [](Errand& to, const std::string& value) {
       to.handicap = parse_integer(value, "handicap", 0, kMaxArea);
     }},
};

constexpr ErrandOption kGnuGoErrands[]{
    {"infile,l", "FILE", "load this record at the start", set_text<&Errand::infile>},
    {"until,L", "MOVE", "up to this move, given by its number or its point",
     set_text<&Errand::until>},
    {"outfile,o", "FILE", "keep the game saved in this file", set_text<&Errand::outfile>},
    {"score", "estimate|finish|aftermath",
     "print that record's result; the last two play it out first",
     [](Errand& to, const std::string& value) {
       to.score = Names<Scorer, 3>{"estimate", "finish", "aftermath"}.parse(value, "score");
     }},
};

void add(po::options_description& to, const std::string& name, const std::string& value_name,
         const char* help) {
  if (value_name.empty()) {
    to.add_options()(name.c_str(), help);
  } else {
    to.add_options()(name.c_str(), po::value<std::string>()->value_name(value_name), help);
  }
}

po::options_description section(const std::string& title, std::span<const Option> table,
                                std::span<const ErrandOption> errands) {
  po::options_description description{title, kWidth, kWidth / 2};
  for (const Option& option : table) {
    std::vector<std::string> choices = option.choices;
    std::erase(choices, "default");
    add(description, std::string{option.name},
        option.value_name.empty() ? join(choices, "|") : std::string{option.value_name},
        option.help.c_str());
  }
  for (const ErrandOption& option : errands) {
    add(description, option.name, option.value_name, option.help);
  }
  return description;
}

po::options_description describe_options() {
  po::options_description description = section("Options (defaults in parentheses)", options(), {});
  add(description, "config", "FILE",
      "read options from lines of 'name = value'; the command line wins");
  description.add_options()("help,h", "show this text")("version", "show the version");
  description.add(section("Reviewing games", {}, kReviewOptions));
  description.add(section("As in GNU Go", gnugo_options(), kGnuGoErrands));
  return description;
}

po::options_description describe_tuning() {
  po::options_description description;
  for (const char* name : gnugo_tuning_switches()) add(description, name, "", "");
  for (const char* name : gnugo_tuning_values()) add(description, name, "X", "");
  return description;
}

const ErrandOption* find_errand(std::string_view name) {
  for (const std::span<const ErrandOption> table :
       {std::span<const ErrandOption>{kReviewOptions}, {kGnuGoErrands}}) {
    for (const ErrandOption& option : table) {
      if (split(option.name, ",").front() == name) return &option;
    }
  }
  return nullptr;
}

void check(const Errand& errand) {
  if (errand.reviews && errand.records.empty()) {
    throw InputError{"--review needs a record to review"};
  }
  if (!errand.reviews && !errand.records.empty()) {
    throw InputError{"unexpected argument " + quote(errand.records.front())};
  }
  if (!errand.reviews &&
      (!errand.output.empty() || errand.player_color || !errand.encoding.empty())) {
    throw InputError{"--output, --player-color and --encoding go with --review"};
  }
  if (errand.infile.empty() && (errand.score || !errand.until.empty())) {
    throw InputError{"--score and --until need a record: give it with -l"};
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

CommandLine parse_command_line(const std::vector<std::string>& arguments,
                               std::string_view program) {
  const po::options_description tuning = describe_tuning();
  std::vector<po::option> given;
  try {
    // An abbreviation that works today could become ambiguous in a later release.
    const int style = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
    given = po::command_line_parser{arguments}
                .options(describe_options().add(tuning))
                .style(style)
                .run()
                .options;
  } catch (const po::error& error) {
    throw InputError{error.what()};
  }

  CommandLine result;
  const std::string called = lower_case(program);
  if (called.ends_with("gnugo") || called.ends_with("gnugo.exe")) {
    result.settings.client = Client::gnugo;
  }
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
    const std::string value = option.value.empty() ? "true" : option.value.front();
    if (name.empty()) {
      // Some front ends turn a trailing space into an empty argument.
      if (!value.empty()) result.errand.records.push_back(value);
    } else if (name == "help" || name == "version") {
      (name == "help" ? result.wants_help : result.wants_version) = true;
    } else if (const ErrandOption* errand = find_errand(name)) {
      errand->set(result.errand, value);
    } else if (tuning.find_nothrow(name, false) != nullptr) {
      result.warnings.push_back(
          fmt::format("--{} tunes GNU Go's own search, and has no effect here", name));
    } else if (name != "config") {
      find_option(name).set(result.settings, value);
    }
  }
  if (!result.wants_help) check(result.errand);
  return result;
}

std::string help_text() {
  std::ostringstream text;
  text << "Usage: ponnuki [options]\n"
          "       ponnuki --review GAME.sgf... [--output FILE] [options]\n"
          "A Go engine. It speaks the Go Text Protocol on standard input and output, so add it as\n"
          "an engine to a program such as Sabaki or GoGui. No option is required.\n\n"
       << describe_options();
  return text.str();
}

}  // namespace ponnuki
