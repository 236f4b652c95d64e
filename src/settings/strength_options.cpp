#include "settings/strength_options.hpp"

#include "settings/settings.hpp"

namespace ponnuki {
namespace {

// GNU Go takes any number for a level, and its presets have a level 0.
int parse_level(std::string_view value, Client client) {
  const std::optional<std::int64_t> number = to_integer(value);
  if (number == 0 || (number && client == Client::gnugo)) {
    return static_cast<int>(std::clamp<std::int64_t>(*number, 1, kStrongestLevel));
  }
  return parse_integer(value, "level (or full)", 1, kStrongestLevel);
}

// False if the value is for the option itself to read.
bool set_shared_strength(Settings& to, std::string_view value) {
  to.level.reset();
  to.rank.reset();
  to.is_rank_auto = lower_case(value) == "auto";
  return to.is_rank_auto || is_default(value) || lower_case(value) == "full";
}

void set_level(Settings& to, std::string_view value) {
  if (!set_shared_strength(to, value)) to.level = parse_level(value, to.client);
}

void set_rank(Settings& to, std::string_view value) {
  if (set_shared_strength(to, value)) return;
  to.rank = to_rank(value);
  if (!to.rank || to.rank < kWeakestRank || to.rank > kStrongestRank) {
    throw InputError{fmt::format("rank must be from {} to {}, auto or full, not {}",
                                 to_string(kWeakestRank), to_string(kStrongestRank), quote(value))};
  }
}

Option strength_option(Option option, std::string (*show)(Rank)) {
  option.get = [show](const Settings& from) -> std::string {
    if (const std::optional<Rank> rank = from.fixed_rank()) return show(*rank);
    return from.is_rank_auto ? "auto" : "full";
  };
  option.choices.insert(option.choices.end(), {"auto", "full"});
  return option;
}

// It names a file, on any system.
void set_profile(Settings& to, std::string_view value) {
  constexpr std::size_t kLongestName = 100;
  if (value.empty() || value.size() > kLongestName || printable(value) != value ||
      value.find_first_of(R"(/\:*?"<>|)") != std::string_view::npos) {
    throw InputError{R"(profile must be a short name without any of / \ : * ? " < > |, not )" +
                     quote(value)};
  }
  to.profile = value;
}

}  // namespace

Option level_option() {
  Option option{"level", "N", "a fixed strength from 1 to 10 (full strength)", {}, set_level};
  for (int level = kWeakestLevel; level <= kStrongestLevel; ++level) {
    option.choices.push_back(std::to_string(level));
  }
  return strength_option(option, [](Rank rank) { return std::to_string(nearest_level(rank)); });
}

Option rank_option() {
  Option option{"rank",
                "RANK",
                "play like a person of 25k to 3d, or with auto follow your results",
                {},
                set_rank};
  for (int steps = kWeakestRank.steps(); steps <= kStrongestRank.steps(); ++steps) {
    option.choices.push_back(to_string(Rank::from_steps(steps)));
  }
  return strength_option(
      option, [](Rank rank) { return to_string(std::clamp(rank, kWeakestRank, kStrongestRank)); });
}

Option profile_option() {
  return {"profile", "NAME",      "whose results --rank auto follows",
          {},        set_profile, [](const Settings& from) { return from.profile; }};
}

}  // namespace ponnuki
