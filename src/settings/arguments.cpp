#include "settings/arguments.hpp"

#include <fmt/core.h>
#include <boost/program_options.hpp>

#include <sstream>

#include "base/error.hpp"
#include "base/text.hpp"

namespace ponnuki {
namespace {

namespace po = boost::program_options;

constexpr unsigned kHelpWidth = 100;

po::options_description description_of(const std::string& title, std::span<const Option> table) {
  po::options_description description{title, kHelpWidth, kHelpWidth / 2};
  for (const Option& option : table) {
    std::string name{option.name};
    if (option.letter != 0) name += {',', option.letter};
    const std::string help = option.fallback.empty()
                                 ? option.help
                                 : fmt::format("{} ({})", option.help, option.fallback);
    if (option.is_switch()) {
      description.add_options()(name.c_str(), help.c_str());
      continue;
    }
    std::vector<std::string> choices = option.choices;
    std::erase(choices, kDefaultValue);
    const std::string shown =
        option.value_name.empty() ? join(choices, "|") : std::string{option.value_name};
    description.add_options()(name.c_str(), po::value<std::string>()->value_name(shown),
                              help.c_str());
  }
  return description;
}

std::vector<po::option> read_words(std::span<const Option> table,
                                   const std::vector<std::string>& words,
                                   Arguments::Abbreviations abbreviations) try {
  int style = po::command_line_style::unix_style;
  if (abbreviations == Arguments::Abbreviations::refused) {
    style &= ~po::command_line_style::allow_guessing;
  }
  const po::options_description known = description_of("", table);
  return po::command_line_parser{words}.options(known).style(style).run().options;
} catch (const po::error& error) {
  throw InputError{error.what()};
}

}  // namespace

Arguments::Arguments(std::span<const Option> table, const std::vector<std::string>& words,
                     Abbreviations abbreviations) {
  for (const Option& option : table) {
    if (!option.fallback.empty()) values_.emplace(option.name, option.fallback);
  }
  for (const po::option& option : read_words(table, words, abbreviations)) {
    const std::string value = option.value.empty() ? "true" : option.value.front();
    if (!option.string_key.empty()) {
      given_.push_back({option.string_key, value});
      values_[option.string_key] = value;
    } else if (!value.empty()) {  // Some front ends turn a trailing space into an empty word.
      operands_.push_back(value);
    }
  }
}

std::vector<std::string> Arguments::all(const std::string& name) const {
  std::vector<std::string> values;
  for (const Given& option : given_) {
    if (option.name == name) values.push_back(option.value);
  }
  return values;
}

const std::string& Arguments::text(const std::string& name) const {
  if (!has(name)) throw InputError{fmt::format("--{} is required", name)};
  return values_.at(name);
}

int Arguments::integer(const std::string& name, int least, int most) const {
  return parse_integer(text(name), "--" + name, least, most);
}

double Arguments::real(const std::string& name, double least, double most) const {
  return parse_real(text(name), "--" + name, least, most);
}

std::string option_help(const std::string& title, std::span<const Option> table) {
  std::ostringstream text;
  text << description_of(title, table);
  return text.str();
}

}  // namespace ponnuki
