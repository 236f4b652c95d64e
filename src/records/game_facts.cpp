#include "records/game_facts.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>

namespace ponnuki::sgf {
namespace {

// As other programs spell them.
constexpr std::pair<std::string_view, std::string_view> kRuleNames[]{
    {"chinese", "Chinese"}, {"japanese", "Japanese"},
    {"korean", "Korean"},   {"aga", "AGA"},
    {"ing", "GOE"},         {"new-zealand", "NZ"},
    {"punigo", "Punigo"},   {"tromp-taylor", "Tromp-Taylor"},
};

// Words by which servers name the rules.
constexpr std::pair<std::string_view, std::string_view> kRuleWords[]{
    {"japan", "japanese"}, {"日本", "japanese"}, {"日韩", "japanese"}, {"chin", "chinese"},
    {"中国", "chinese"},   {"中國", "chinese"},  {"korea", "korean"},  {"한국", "korean"},
    {"韩国", "korean"},    {"zealand", "nz"},    {"tromp", "tt"},      {"应氏", "ing"},
};

// Servers that count territory, and write no RU.
constexpr std::pair<std::string_view, std::string_view> kServerRules[]{
    {"pandanet", "japanese"}, {"panda-net", "japanese"},
    {"igs:", "japanese"},     {"internet go server", "japanese"},
    {"tygem", "korean"},      {"wbaduk", "korean"},
    {"cyberoro", "korean"},
};

constexpr std::string_view kOverrides = "PKR";

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

// Such as koSIMPLEscoreTERRITORYtaxSEKIsui0.
std::optional<Rules> from_katago(const std::string& text) {
  if (!text.starts_with("ko") || !has(text, "score")) return std::nullopt;
  Rules rules = parse_rules(
      has(text, "scoreterritory") ? "japanese" : (has(text, "taxall") ? "punigo" : "chinese"));
  rules.ko = has(text, "kosimple")
                 ? Ko::simple
                 : (has(text, "kosituational") ? Ko::situational : Ko::positional);
  rules.suicide = has(text, "sui1") ? Suicide::groups : Suicide::never;
  if (has(text, "tax")) {
    rules.seki_eyes = has(text, "taxnone") ? SekiEyes::count : SekiEyes::ignored;
  }
  rules.handicap_bonus = has(text, "whbn-1")
                             ? HandicapBonus::all_but_one
                             : (has(text, "whbn") ? HandicapBonus::all : HandicapBonus::none);
  return rules;
}

std::optional<Rules> from_words(const std::string& text) {
  for (const auto& [word, name] : kRuleWords) {
    if (has(text, word)) return find_rules(name);
  }
  const std::vector<std::string> words = split(text, " \t-_(),");
  return words.empty() ? std::nullopt : find_rules(words.front());
}

std::optional<Rules> from_server(const Tree& tree, const Log& log) {
  for (const std::string_view name : {"PC", "US", "SO", "CP", "AP", "EV"}) {
    const Property* property = tree[kRoot].find(name);
    if (property == nullptr) continue;
    const std::string text = lower_case(property->values.front());
    for (const auto& [server, rules] : kServerRules) {
      if (!has(text, server)) continue;
      log.warning("line {}: the record names no rules, so those of its server are assumed: {}",
                  property->line, rules);
      return find_rules(rules);
    }
  }
  return std::nullopt;
}

}  // namespace

const Property* find_fact(const Tree& tree, std::string_view name) {
  for (const Node* node = &tree[kRoot];; node = &tree[node->children.front()]) {
    for (const Property& property : node->properties) {
      if (property.name == name && !trim(property.values.front()).empty()) return &property;
    }
    if (node->children.empty()) return nullptr;
  }
}

std::string fact(const Tree& tree, std::string_view name) {
  const Property* property = find_fact(tree, name);
  return property == nullptr ? "" : std::string{trim(unescaped(property->values.front()))};
}

Utf8 decoded(std::string_view value, const Tree& tree, const std::string& encoding) {
  const std::string name = encoding.empty() ? fact(tree, "CA") : encoding;
  Utf8 result = to_utf8(value, name);
  // SGF's escape is a byte, which some encodings show as the sign of their currency.
  if (has(value, "\\")) boost::replace_all(result.text, to_utf8("\\", name).text, "\\");
  result.text = unescaped(result.text);
  return result;
}

std::string decoded_fact(const Tree& tree, const Property& property) {
  return std::string{trim(decoded(property.values.front(), tree).text)};
}

bool is_from_fox(const Tree& tree) {
  const auto names_fox = [](const std::string& value) { return has(lower_case(value), "foxwq"); };
  return std::ranges::any_of(tree[kRoot].properties, [&](const Property& property) {
    return property.name == "AP" && std::ranges::any_of(property.values, names_fox);
  });
}

std::optional<Rules> read_rules(const Tree& tree, const Log& log) {
  const Property* property = find_fact(tree, "RU");
  if (property == nullptr) return from_server(tree, log);
  const std::string text = lower_case(decoded_fact(tree, *property));
  std::optional<Rules> rules = to_rules(text);
  if (!rules) rules = from_katago(text);
  if (!rules) rules = from_words(text);
  if (!rules) {
    log.warning("line {}: the rules, {}, are unknown, and are ignored", property->line,
                quote(fact(tree, "RU")));
  }
  const Property* overrides = tree[kRoot].find(kOverrides);
  if (!rules || overrides == nullptr) return rules;
  const std::string fields = decoded_fact(tree, *overrides);
  const std::optional<Rules> changed = to_rules(to_string(*rules) + ", " + fields);
  if (!changed) {
    log.warning("line {}: {}, {}, cannot be read, and is ignored", overrides->line, kOverrides,
                quote(fields));
  }
  return changed ? changed : rules;
}

void write_rules(Node& root, const Rules& rules) {
  std::string_view name = rules.name;
  for (const auto& [ours, theirs] : kRuleNames) {
    if (ours == rules.name) name = theirs;
  }
  root.set("RU", std::string{name});
  root.remove(kOverrides);
  const std::string text = to_string(rules);
  if (text != rules.name) root.set(kOverrides, text.substr(text.find(", ") + 2));
}

void separate_overrides(Tree& tree) {
  const std::string text = unescaped(tree[kRoot].value("RU"));
  const std::optional<Rules> rules = has(text, "=") ? to_rules(text) : std::nullopt;
  // Anything but our own spelling may hold more than we understand of it.
  if (rules && to_string(*rules).ends_with(text.substr(std::min(text.find(','), text.size())))) {
    write_rules(tree[kRoot], *read_rules(tree, {}));
  }
}

}  // namespace ponnuki::sgf
