#include "settings/settings.hpp"

#include "rules/rule_fields.hpp"

namespace ponnuki {

Rules Settings::rules_or(const std::optional<Rules>& fallback) const {
  Rules result = rules.value_or(
      fallback.value_or(client == Client::gnugo ? parse_rules("japanese") : kChinese));
  for (const RuleField& field : rule_fields()) {
    const auto chosen = rule_overrides.find(std::string{field.name});
    if (chosen != rule_overrides.end()) field.set(result, chosen->second, field.name);
  }
  return result;
}

}  // namespace ponnuki
