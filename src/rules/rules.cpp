#include "rules/rules.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "rules/rule_fields.hpp"

namespace ponnuki {
namespace {

constexpr std::pair<std::string_view, std::string_view> kAliases[]{
    {"cn", "chinese"},         {"zh", "chinese"},     {"chinesekgs", "chinese"},
    {"chineseogs", "chinese"}, {"jp", "japanese"},    {"japan", "japanese"},
    {"ko", "korean"},          {"us", "aga"},         {"bga", "aga"},
    {"french", "aga"},         {"goe", "ing"},        {"nz", "newzealand"},
    {"jungo", "punigo"},       {"tt", "tromptaylor"},
};

std::string letters_of(std::string_view name) {
  std::string letters = lower_case(name);
  std::erase_if(letters, [](char c) { return !is_lower(c) && !is_digit(c); });
  return letters;
}

}  // namespace

std::optional<Rules> find_rules(std::string_view name) {
  std::string wanted = letters_of(name);
  for (const auto& [alias, meaning] : kAliases) {
    if (wanted == alias) wanted = meaning;
  }
  for (const Rules& rules : kRuleSets) {
    if (letters_of(rules.name) == wanted) return rules;
  }
  // KataGo's names. Unlike punigo, they remove dead stones.
  if (wanted == "stonescoring" || wanted == "ancientarea") {
    return to_rules("punigo, ko=simple, dead-stones=agreed");
  }
  return std::nullopt;
}

Rules parse_rules(std::string_view name) {
  if (const auto rules = find_rules(name)) return *rules;
  throw InputError{fmt::format("unknown rules {}; choose from {}", quote(name),
                               join(kRuleSets, ", ", [](const Rules& set) { return set.name; }))};
}

std::string to_string(const Rules& rules) {
  const Rules named = parse_rules(rules.name);
  std::string text{rules.name};
  for (const RuleField& field : rule_fields()) {
    const std::string value = field.get(rules);
    if (value != field.get(named)) text += fmt::format(", {}={}", field.name, value);
  }
  return text;
}

std::optional<Rules> to_rules(std::string_view text) {
  const std::size_t name_end = std::min(text.find(','), text.size());
  std::optional<Rules> rules = find_rules(text.substr(0, name_end));
  if (!rules) return std::nullopt;
  const std::vector<std::string> words = split(text.substr(name_end), ",= ");
  try {
    for (std::size_t i = 0; i + 1 < words.size(); i += 2) {
      const auto field = std::ranges::find(rule_fields(), words[i], &RuleField::name);
      if (field != rule_fields().end()) field->set(*rules, words[i + 1], field->name);
    }
  } catch (const InputError&) {
    return std::nullopt;
  }
  return rules;
}

Score handicap_bonus(const Rules& rules, int handicap) {
  if (handicap < 2 || rules.handicap_bonus == HandicapBonus::none) return {};
  // With pass stones, a territory count already holds what the bonus gives back.
  if (rules.scoring == Scoring::territory && rules.pass_stones) return {};
  return Score{rules.handicap_bonus == HandicapBonus::all ? handicap : handicap - 1};
}

Result counted_result(const Rules& rules, Score black_lead) {
  const std::optional<Color> color = winner(rules, black_lead);
  return color ? Result{Result::Kind::counted, color, lead_of(*color, black_lead)} : Result{};
}

}  // namespace ponnuki
