#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "settings/option.hpp"

namespace ponnuki {

// A command line, read by a table of options. A bad word, and every look-up of a bad value, throws
// an InputError.
class Arguments {
 public:
  enum class Abbreviations { refused, allowed };

  struct Given {
    std::string name;
    std::string value;  // Of a switch, "true".
  };

  Arguments(std::span<const Option> table, const std::vector<std::string>& words,
            Abbreviations abbreviations);

  const std::vector<Given>& given() const { return given_; }  // In their order.
  const std::vector<std::string>& operands() const { return operands_; }
  std::vector<std::string> all(const std::string& name) const;

  // The last value that was given, or else the fallback.
  bool has(const std::string& name) const { return values_.contains(name); }
  const std::string& text(const std::string& name) const;
  int integer(const std::string& name, int least, int most) const;
  double real(const std::string& name, double least, double most) const;

 private:
  std::vector<Given> given_;
  std::vector<std::string> operands_;
  std::map<std::string, std::string> values_;
};

// The table as --help lists it.
std::string option_help(const std::string& title, std::span<const Option> table);

}  // namespace ponnuki
