#pragma once

#include <span>
#include <string>
#include <string_view>

#include "rules/rules.hpp"

namespace ponnuki {

// A field of Rules that users can override, as text. Options, dialogs and records all use these.
struct RuleField {
  std::string_view name;
  std::string_view help;
  std::span<const std::string_view> choices;  // Empty for a number.
  std::string (*get)(const Rules&);
  void (*set)(Rules&, std::string_view value, std::string_view name);  // Throws an InputError.
};

std::span<const RuleField> rule_fields();

}  // namespace ponnuki
