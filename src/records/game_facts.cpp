#include "records/game_facts.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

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

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string decoded_fact(const Tree& tree, const Property& property) {
  return std::string{trim(unescaped(to_utf8(property.values.front(), fact(tree, "CA")).text))};
}

// Fox writes hundredths: of a stone, worth two points, under Chinese rules, or else of a point.
// Other programs' records show it only by a komi of hundreds.
double from_hundredths(std::int64_t whole, const Tree& tree) {
  const bool is_fox = std::ranges::any_of(tree[kRoot].properties, [](const Property& property) {
    return property.name == "AP" && has(lower_case(property.values.front()), "foxwq");
  });
  const std::int64_t size = std::abs(whole);
  const bool is_hundredths = whole % 25 == 0 && size > (is_fox ? 0 : 200) && size < 1000;
  if (is_hundredths && whole % 50 == 0) return static_cast<double>(whole) / 100;
  return static_cast<double>(whole) / (is_hundredths && size < 400 ? 50 : 1);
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

std::optional<Score> read_komi(const Tree& tree, const Log& log) {
  // Cyberoro has the komi in KO, which by the standard holds no value.
  const Property* property = find_fact(tree, "KM");
  if (property == nullptr) property = tree[kRoot].find("KO");
  if (property == nullptr || trim(property->values.front()).empty()) return std::nullopt;

  std::string text = decoded_fact(tree, *property);
  std::ranges::replace(text, ',', '.');
  const std::size_t number_end =
      to_real(text) ? text.size() : std::min(text.size(), text.find_first_not_of("+-.0123456789"));
  const std::string number = text.substr(0, number_end);
  const std::string_view rest = trim(std::string_view{text}.substr(number_end));
  constexpr std::string_view kHalves[]{"½", "1/2", "半", "반"};
  const bool has_half =
      std::ranges::any_of(kHalves, [&](std::string_view half) { return has(rest, half); }) &&
      !has(rest, "子");
  std::optional<double> komi =
      text == "1/2" ? 0.5 : to_real(number.empty() && has_half ? "0" : number);
  if (!komi || std::abs(*komi) > Score::kLimit) {
    log.warning("line {}: the komi, {}, cannot be read, and is ignored", property->line,
                quote(text));
    return std::nullopt;
  }
  if (has_half) return Score{*komi + std::copysign(0.5, *komi)};
  if (const std::optional<std::int64_t> whole = to_integer(text)) {
    komi = from_hundredths(*whole, tree);
  }
  const bool is_unit =
      rest == "目" || rest == "집" || rest == "/2" || std::ranges::all_of(rest, is_letter);
  if (!is_unit) {
    log.warning("line {}: the komi, {}, is read as {}", property->line, quote(text), *komi);
  }
  return Score{*komi};
}

std::optional<Rules> read_rules(const Tree& tree, const Log& log) {
  const Property* property = find_fact(tree, "RU");
  if (property == nullptr) return std::nullopt;
  const std::string text = lower_case(decoded_fact(tree, *property));
  std::optional<Rules> rules = to_rules(text);
  if (!rules) rules = from_katago(text);
  if (!rules) rules = from_words(text);
  if (!rules) {
    log.warning("line {}: the rules, {}, are unknown, and are ignored", property->line,
                quote(fact(tree, "RU")));
  }
  return rules;
}

// A decimal point keeps a large komi from being read as Fox's hundredths.
std::string komi_value(Score komi) {
  const std::string text = to_string(komi);
  return std::abs(komi.points()) > 200 && !has(text, ".") ? text + ".0" : text;
}

std::string rules_value(const Rules& rules) {
  std::string text = to_string(rules);
  for (const auto& [ours, theirs] : kRuleNames) {
    if (ours == rules.name) text.replace(0, ours.size(), theirs);
  }
  return text;
}

}  // namespace ponnuki::sgf
