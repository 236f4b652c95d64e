// The rules by KataGo's names, and in its JSON.

#include <nlohmann/json.hpp>

#include "gtp/commands.hpp"

namespace ponnuki::gtp {
namespace {

// Far above any real rules, and too short to nest deeply enough to exhaust the parser's stack.
constexpr std::size_t kLongestJson = 1000;

enum class Tax { none, seki, all };

// RECENT and ING are ours.
constexpr Names<Ko, 5> kKataKo{"SIMPLE", "RECENT", "POSITIONAL", "SITUATIONAL", "ING"};
constexpr Names<Scoring, 2> kKataScoring{"AREA", "TERRITORY"};
constexpr Names<Tax, 3> kKataTax{"NONE", "SEKI", "ALL"};
constexpr Names<HandicapBonus, 3> kKataBonus{"0", "N-1", "N"};

// Counting stones is counting area with a tax of two eyes on every group.
Tax tax_of(const Rules& rules) {
  if (rules.scoring == Scoring::stones) return Tax::all;
  return rules.seki_eyes == SekiEyes::ignored ? Tax::seki : Tax::none;
}

Scoring untaxed_scoring(const Rules& rules) {
  return rules.scoring == Scoring::stones ? Scoring::area : rules.scoring;
}

std::string get_rules(Engine& engine, const Call& /*call*/) {
  const Rules& rules = engine.game().rules();
  return nlohmann::json{{"friendlyPassOk", rules.dead_stones == DeadStones::agreed},
                        {"hasButton", false},
                        {"ko", kKataKo[rules.ko]},
                        {"scoring", kKataScoring[untaxed_scoring(rules)]},
                        {"suicide", rules.suicide != Suicide::never},
                        {"tax", kKataTax[tax_of(rules)]},
                        {"whiteHandicapBonus", kKataBonus[rules.handicap_bonus]}}
      .dump();
}

nlohmann::json parse_json(const std::string& text) {
  if (text.size() > kLongestJson) throw InputError{"the rules are longer than 1000 characters"};
  try {
    return nlohmann::json::parse(text);
  } catch (const nlohmann::json::exception& error) {
    throw InputError{"the rules are not valid JSON: " + printable(error.what())};
  }
}

// Keys that are left out keep their values.
Rules changed_by(const std::string& json, Rules rules) {
  Scoring scoring = untaxed_scoring(rules);
  Tax tax = tax_of(rules);
  bool removes_dead = rules.dead_stones != DeadStones::stay;
  const nlohmann::json changes = parse_json(json);
  for (const auto& [key, node] : changes.items()) {
    const std::string value = node.is_string() ? node.get<std::string>() : node.dump();
    if (key == "ko") {
      rules.ko = kKataKo.parse(value, key);
    } else if (key == "scoring") {
      scoring = kKataScoring.parse(value, key);
    } else if (key == "tax") {
      tax = kKataTax.parse(value, key);
    } else if (key == "whiteHandicapBonus") {
      rules.handicap_bonus = kKataBonus.parse(value, key);
    } else if (key == "suicide") {
      rules.suicide =
          parse_switch(value, key) ? std::max(rules.suicide, Suicide::groups) : Suicide::never;
    } else if (key == "friendlyPassOk") {
      removes_dead = parse_switch(value, key);
    } else if (key == "hasButton") {
      if (parse_switch(value, key)) throw InputError{"button Go is not supported"};
    } else {
      throw InputError{"unknown rule " + quote(key)};
    }
  }
  const bool by_territory = scoring == Scoring::territory;
  if (tax == Tax::all && by_territory) throw InputError{"tax ALL needs AREA scoring"};
  rules.scoring = tax == Tax::all ? Scoring::stones : scoring;
  rules.seki_eyes = tax == Tax::none ? SekiEyes::count : SekiEyes::ignored;
  rules.pass_stones &= !by_territory;
  // KataGo's own Japanese rules say friendlyPassOk false, and still remove dead stones.
  rules.dead_stones = removes_dead ? DeadStones::agreed : DeadStones::stay;
  if (by_territory) rules.dead_stones = DeadStones::confirmed;
  return rules;
}

// Some of our names mean other rules to KataGo.
Rules named_by_katago(const std::string& name) {
  constexpr std::pair<std::string_view, std::string_view> kMeanings[]{
      {"chinese", "chinese, ko=simple"},        {"newzealand", "new-zealand, suicide=groups"},
      {"nz", "new-zealand, suicide=groups"},    {"ing", "ing, ko=positional, ties=draw"},
      {"goe", "ing, ko=positional, ties=draw"},
  };
  const std::string letters = join(split(lower_case(name), " -_"), "");
  if (letters == "agabutton") throw InputError{"button Go is not supported"};
  if (letters == "ancientterritory") throw InputError{"tax ALL needs AREA scoring"};
  for (const auto& [theirs, ours] : kMeanings) {
    if (letters == theirs) return *to_rules(ours);
  }
  return parse_rules(name);
}

void set_kata_rules(Engine& engine, const Call& call) {
  Settings settings = engine.settings();
  if (call.rest.starts_with('{')) {
    settings.rules = changed_by(call.rest, engine.game().rules());
    settings.rule_overrides.clear();
  } else {
    settings.rules = named_by_katago(call.rest);
  }
  engine.change_settings(std::move(settings));
}

}  // namespace

void add_kata_rules_commands(Dispatcher& dispatcher, Engine& engine) {
  Family family{dispatcher, engine};
  family.add("kata-get-rules", get_rules);
  family.add("kata-set-rules NAME_OR_JSON...", set_kata_rules);
}

}  // namespace ponnuki::gtp
