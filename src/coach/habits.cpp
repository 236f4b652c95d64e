#include "coach/habits.hpp"

namespace ponnuki {
namespace {

constexpr std::string_view kFindBest = "Find the best move.";
constexpr std::string_view kFindBiggest = "Find the most valuable move.";

constexpr Habit kLadders{"Ladders", "Follow a ladder to its end, stone by stone, before you run.",
                         kFindBest};
constexpr Habit kLostStones{"Stones played into capture",
                            "Before you play, count the liberties that your stone will have.",
                            kFindBest};
constexpr Habit kWaste{
    "Moves on settled stones",
    "Ask what would happen there if you played elsewhere. If nothing would, play elsewhere.",
    kFindBiggest};
constexpr Habit kCrawling{
    "Crawling along the edge",
    "Crawl only as far as you need to live. Then jump ahead, or play elsewhere.", kFindBest};
constexpr Habit kCaptures{
    "Stones left to be captured",
    "After each of your opponent's moves, look for your stones that have three liberties or fewer.",
    "Some of your stones are in danger."};
constexpr Habit kLife{
    "The life of your groups",
    "A group that is shut in needs two eyes. See that it has them before you play elsewhere.",
    "One of your groups is in danger."};
constexpr Habit kRaces{"Capturing races",
                       "Count both sides' liberties, and take the outside ones first.",
                       "Win the capturing race."};
constexpr Habit kConnections{
    "Cuts left open",
    "Look for the points where your stones can be cut, and read what would follow.",
    "Keep your stones together."};
constexpr Habit kMissedCaptures{
    "Missed captures",
    "When stones are short of liberties, read the atari from each side, and the net.",
    "You can capture some stones."};
constexpr Habit kMissedKills{
    "Missed kills",
    "When a group is shut in, ask where it would play to live, and try that point yourself.",
    "You can kill a group."};
constexpr Habit kMissedCuts{
    "Missed cuts", "Look for the points where your opponent's stones are not yet connected.",
    "You can cut."};
constexpr Habit kWeakGroups{
    "Weak groups",
    "Urgent moves come before big ones: look after a weak group, yours or theirs, first.",
    "A weak group matters most here."};
constexpr Habit kBorders{"Open borders",
                         "Walk along the borders of both sides' areas, and look for a way in.",
                         kFindBiggest};
constexpr Habit kSente{
    "Sente given away",
    "Prefer the move that needs an answer, so that you also get the next big point.", kFindBest};
constexpr Habit kSize{"Small moves",
                      "Before you answer nearby, look over the whole board for a larger move.",
                      kFindBiggest};
constexpr Habit kPassing{"When to pass",
                         "Pass when every border is closed, and no sooner or later.", kFindBest};

}  // namespace

const Habit* habit_in(const Critique& critique) {
  using enum Finding::Kind;
  const Finding& first = critique.findings.front();
  const bool has_stones_at_stake = critique.main().certainty != Certainty::estimated;
  switch (has_stones_at_stake ? critique.main().kind : first.kind) {
    case runs_ladder:
      return &kLadders;
    case self_atari:
    case overplay:
      return &kLostStones;
    case takes_dead_stones:
    case adds_to_dead_stones:
    case defends_safe_stones:
      return &kWaste;
    case crawls:
      return &kCrawling;
    case ignores_atari:
    case allows_capture:
      return &kCaptures;
    case fills_eye:
    case lets_die:
      return &kLife;
    case loses_race:
      return &kRaces;
    case allows_cut:
      return &kConnections;
    case wrong_atari:
    case misses_capture:
      return &kMissedCaptures;
    case misses_kill:
      return &kMissedKills;
    case misses_cut:
      return &kMissedCuts;
    case abandons_group:
    case leaves_weak_group:
    case misses_attack:
      return &kWeakGroups;
    case leaves_gap:
    case misses_gap:
      return &kBorders;
    case loses_sente:
      return &kSente;
    case small_move:
      return &kSize;
    case early_pass:
    case needless_move:
      return &kPassing;
    case costs_stones:
    case weakens_stones:
    case costs_ground:
    case unexplained:
      break;
  }
  return nullptr;
}

}  // namespace ponnuki
