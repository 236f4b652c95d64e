#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "base/names.hpp"
#include "rules/score.hpp"

namespace ponnuki {

enum class Scoring { area, territory, stones };
enum class Ko { simple, recent, positional, situational, ing };
enum class Suicide { never, groups, always };
enum class HandicapBonus { none, all_but_one, all };
enum class DeadStones { stay, agreed, confirmed };
enum class SekiEyes { count, ignored };
enum class Ties { draw, black };

inline constexpr Names<Scoring, 3> kScoringNames{"area", "territory", "stones"};
inline constexpr Names<Ko, 5> kKoNames{"simple", "recent", "positional", "situational", "ing"};
inline constexpr Names<Suicide, 3> kSuicideNames{"never", "groups", "always"};
inline constexpr Names<HandicapBonus, 3> kHandicapBonusNames{"0", "n-1", "n"};
inline constexpr Names<DeadStones, 3> kDeadStonesNames{"stay", "agreed", "confirmed"};
inline constexpr Names<SekiEyes, 2> kSekiEyesNames{"count", "ignored"};
inline constexpr Names<Ties, 2> kTiesNames{"draw", "black"};

// A rule set is a value. Code tests its fields; the name is only for showing and saving.
struct Rules {
  std::string_view name = "chinese";
  Scoring scoring = Scoring::area;
  Ko ko = Ko::positional;
  int ko_window = 8;  // The longest cycle, in turns, that Ko::recent bans.
  Suicide suicide = Suicide::never;
  HandicapBonus handicap_bonus = HandicapBonus::none;
  DeadStones dead_stones = DeadStones::agreed;
  SekiEyes seki_eyes = SekiEyes::count;
  Ties ties = Ties::draw;
  bool pass_stones = false;  // A pass costs a prisoner when territory is counted.
  Score komi{7.5};
  Score handicap_komi{};

  bool operator==(const Rules&) const = default;
};

inline constexpr Rules kChinese{.handicap_bonus = HandicapBonus::all};

constexpr Rules territory_rules(std::string_view name) {
  return {.name = name,
          .scoring = Scoring::territory,
          .ko = Ko::simple,
          .dead_stones = DeadStones::confirmed,
          .seki_eyes = SekiEyes::ignored,
          .komi = Score{6.5}};
}

inline constexpr std::array kRuleSets{
    kChinese,
    territory_rules("japanese"),
    territory_rules("korean"),
    Rules{.name = "aga",
          .ko = Ko::situational,
          .handicap_bonus = HandicapBonus::all_but_one,
          .pass_stones = true,
          .handicap_komi = Score{0.5}},
    Rules{.name = "ing",
          .ko = Ko::ing,
          .suicide = Suicide::groups,
          .ties = Ties::black,
          .komi = Score{8}},
    Rules{
        .name = "new-zealand", .ko = Ko::situational, .suicide = Suicide::always, .komi = Score{7}},
    Rules{.name = "tromp-taylor", .suicide = Suicide::groups, .dead_stones = DeadStones::stay},
    Rules{.name = "punigo",
          .scoring = Scoring::stones,
          .ko = Ko::recent,
          .dead_stones = DeadStones::stay,
          .seki_eyes = SekiEyes::ignored,
          .komi = Score{0}},
};

// By our name or another program's, ignoring case and punctuation.
std::optional<Rules> find_rules(std::string_view name);

// As find_rules, but an InputError lists the names.
Rules parse_rules(std::string_view name);

// The name and each field that departs from it: "chinese" or "chinese, ko=simple".
std::string to_string(const Rules& rules);

// The reverse of to_string.
std::optional<Rules> to_rules(std::string_view text);

// Whether a stone inside one's own territory costs a point. With pass stones, so does a pass.
constexpr bool pays_for_stones(const Rules& rules) {
  return rules.scoring == Scoring::territory && !rules.pass_stones;
}

// The points that White gets for Black's handicap stones.
Score handicap_bonus(const Rules& rules, int handicap);

// Who wins when Black leads by this much; nobody in a draw.
inline std::optional<Color> winner(const Rules& rules, Score black_lead) {
  if (black_lead == Score{} && rules.ties == Ties::draw) return std::nullopt;
  return black_lead >= Score{} ? Color::black : Color::white;
}

// 1 for a win, 0 for a loss and 0.5 for a draw.
inline float outcome(const Rules& rules, Color color, Score black_lead) {
  const std::optional<Color> won_by = winner(rules, black_lead);
  if (!won_by) return 0.5F;
  return won_by == color ? 1.0F : 0.0F;
}

Result counted_result(const Rules& rules, Score black_lead);

}  // namespace ponnuki
