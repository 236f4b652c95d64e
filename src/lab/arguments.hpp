#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ponnuki::lab {

struct Flag {
  std::string_view name;
  std::string_view value_name;  // Empty for a switch.
  std::string_view help;
  std::string_view fallback = {};
};

// One tool's command line. Every look-up of a bad value throws an InputError.
class Arguments {
 public:
  Arguments(std::span<const Flag> flags, const std::vector<std::string>& words);

  bool has(const std::string& name) const { return values_.contains(name); }
  const std::string& text(const std::string& name) const;
  int integer(const std::string& name, int least, int most) const;
  double real(const std::string& name, double least, double most) const;
  std::vector<std::string> all(const std::string& name) const;
  std::vector<std::string> operands() const { return all("operand"); }

 private:
  std::map<std::string, std::vector<std::string>> values_;
};

// The flags as --help lists them.
std::string describe(std::span<const Flag> flags);

}  // namespace ponnuki::lab
