#include "rules/rule_fields.hpp"

namespace ponnuki {
namespace {

template <auto Member, const auto& ValueNames>
constexpr RuleField choice(std::string_view name, std::string_view help) {
  return {name, help, ValueNames.words,
          [](const Rules& rules) { return std::string{ValueNames[rules.*Member]}; },
          [](Rules& rules, std::string_view value, std::string_view field) {
            rules.*Member = ValueNames.parse(value, field);
          }};
}

constexpr Names<bool, 2> kNoYes{"no", "yes"};

constexpr std::array kFields{
    choice<&Rules::scoring, kScoringNames>("scoring", "what is counted"),
    choice<&Rules::ko, kKoNames>("ko", "which repetitions are banned"),
    RuleField{"ko-window",
              "the longest cycle, in turns, that the recent ko rule bans",
              {},
              [](const Rules& rules) { return std::to_string(rules.ko_window); },
              [](Rules& rules, std::string_view value, std::string_view field) {
                rules.ko_window = parse_integer(value, field, 2, 100'000);
              }},
    choice<&Rules::suicide, kSuicideNames>("suicide", "when suicide is legal"),
    choice<&Rules::handicap_bonus, kHandicapBonusNames>("handicap-bonus",
                                                        "White's points for n handicap stones"),
    choice<&Rules::dead_stones, kDeadStonesNames>("dead-stones", "dead stones at the end"),
    choice<&Rules::seki_eyes, kSekiEyesNames>("seki-eyes", "the eyes of groups in seki"),
    choice<&Rules::ties, kTiesNames>("ties", "who wins a level game"),
    choice<&Rules::pass_stones, kNoYes>("pass-stones",
                                        "a pass costs a prisoner in a territory count"),
};

}  // namespace

std::span<const RuleField> rule_fields() { return kFields; }

}  // namespace ponnuki
