#include "lab/arguments.hpp"

#include <fmt/core.h>
#include <boost/program_options.hpp>

#include "base/error.hpp"
#include "base/text.hpp"

namespace ponnuki::lab {

namespace po = boost::program_options;

Arguments::Arguments(std::span<const Flag> flags, const std::vector<std::string>& words) {
  po::options_description known;
  known.add_options()("help", "")("operand", po::value<std::string>());
  for (const Flag& flag : flags) {
    const std::string name{flag.name};
    known.add_options()(name.c_str(), new po::untyped_value{flag.value_name.empty()}, "");
  }
  po::positional_options_description operands;
  operands.add("operand", -1);
  try {
    const po::parsed_options parsed =
        po::command_line_parser{words}.options(known).positional(operands).run();
    for (const po::option& option : parsed.options) {
      values_[option.string_key].push_back(option.value.empty() ? "" : option.value.front());
    }
  } catch (const po::error& error) {
    throw InputError{error.what()};
  }
  for (const Flag& flag : flags) {
    if (flag.fallback.empty()) continue;
    values_.try_emplace(std::string{flag.name}, std::vector{std::string{flag.fallback}});
  }
}

const std::string& Arguments::text(const std::string& name) const {
  if (!has(name)) throw InputError{fmt::format("--{} is required", name)};
  return values_.at(name).back();
}

int Arguments::integer(const std::string& name, int least, int most) const {
  return parse_integer(text(name), "--" + name, least, most);
}

double Arguments::real(const std::string& name, double least, double most) const {
  return parse_real(text(name), "--" + name, least, most);
}

std::vector<std::string> Arguments::all(const std::string& name) const {
  return has(name) ? values_.at(name) : std::vector<std::string>{};
}

std::string describe(std::span<const Flag> flags) {
  std::string text;
  for (const Flag& flag : flags) {
    text +=
        fmt::format("\n  {:24} {}", fmt::format("--{} {}", flag.name, flag.value_name), flag.help);
    if (!flag.fallback.empty()) text += fmt::format(" ({})", flag.fallback);
  }
  return text;
}

}  // namespace ponnuki::lab
