#include "report/first_wording.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <regex>

#include "base/text.hpp"

namespace ponnuki {
namespace {

// A grammar of regular expressions. Each <name> is defined further down than it is used, and a full
// stop stands for itself.
constexpr std::pair<std::string_view, std::string_view> kFirstGrammar[]{
    {"<line>", "Ponnuki: <conditions>"},
    {"<line>", "Ponnuki: <tally>"},
    {"<line>", "Ponnuki: Better for <side> than <at>."},
    {"<line>", "(Ponnuki|- Move <n>): <side>'s <at> <verdict>"},
    {"<conditions>",
     "Rules: <rules>. Komi: -?<n>(.<n>)?.( Handicap: <n>.)?( The record has no moves.)?"},
    {"<rules>", "chinese|japanese|korean|aga|ing|new-zealand|tromp-taylor|punigo"},
    {"<tally>",
     R"(In <count> moves?, <side> made <count> big mistakes? \(5 points or more\) and <count> small ones? \(2 to 5 points\).)"},
    {"<verdict>", "is a good move(, and clearly the best here|: it <deed>)."},
    {"<verdict>", "loses about <n> points. <reason>"},
    {"<reason>", "The chance that was missed at move <n> is still there. <instead>"},
    {"<reason>", "It (comes too early, and )?<deed>.( <instead>)?"},
    {"<reason>", "Nothing was left to gain, so it was time to pass."},
    {"<reason>",
     "It is too early to pass: there were still points to be had <place>, starting at <at>."},
    {"<reason>",
     "<at> was better: by Ponnuki's estimate, <stones> can be (kept|taken) after it, but not after "
     "<at>."},
    {"<reason>", "<at> was better(, and gets more <place>)?."},
    {"<reason>", "More was at stake <place>, where <at> was the move."},
    {"<instead>", "(A pass|<at>) was better."},
    {"<deed>", "kills <group>, which can no longer make two eyes"},
    {"<deed>", "saves <group>, which <side> could otherwise kill"},
    {"<deed>", "captures <stones>"},
    {"<deed>", "traps <stones>, which can no longer escape"},
    {"<deed>", "saves <stones> from capture"},
    {"<deed>", "connects <pair>, which <side> could otherwise cut apart"},
    {"<deed>", "fills an eye of <group>. A group needs two eyes to live, and this one now dies"},
    {"<deed>",
     R"(leaves <stones> with only one liberty \(self-atari\), so <side> can capture <them> at <at>)"},
    {"<deed>",
     R"(runs with stones that cannot get away: <side> can chase them in a zigzag \(a ladder\), starting at <at>, and capture them all)"},
    {"<deed>", "adds a stone to <group>, which (is dead either way|was already safe)"},
    {"<deed>", R"(lets <group> (live|die). <at> \(the vital point\) would have (killed|saved) it)"},
    {"<deed>", "misses a capture: <at> would have caught <stones>, which can now get away"},
    {"<deed>",
     R"(leaves <stones> with only one liberty \(in atari\), so <side> can capture <them>. <at> would have saved <them>)"},
    {"<deed>", "lets <side> capture <stones>. <at> would have saved <them>"},
    {"<deed>", R"(lets <side> separate \(cut\) <pair>. <at> would have connected them)"},
    {"<group>", "the <color> group at <at>"},
    {"<pair>", "the <color> stones at <at> and <at>"},
    {"<stones>", "the (<color> stone|<n> <color> stones) at <at>"},
    {"<place>", "in the centre|on the (upper|lower|left|right) side"},
    {"<place>", "in the (upper|lower) (left|right) corner"},
    {"<them>", "it|them"},
    {"<side>", "Black|White"},
    {"<color>", "black|white"},
    {"<at>", "[A-Z]<n>|pass"},
    {"<count>", "no|<n>"},
    {"<n>", "[0-9]+"},
};

std::regex first_lines() {
  std::string pattern = "<line>";
  for (const auto& rule : kFirstGrammar) {
    std::vector<std::string_view> choices;
    for (const auto& [name, choice] : kFirstGrammar) {
      if (name == rule.first) choices.push_back(choice);
    }
    boost::replace_all(pattern, rule.first, '(' + join(choices, "|") + ')');
  }
  return std::regex{boost::replace_all_copy(pattern, ".", "\\."), std::regex::nosubs};
}

}  // namespace

bool is_first_wording(std::string_view line) {
  constexpr std::size_t kLongestLine = 400;  // Matching takes stack for each letter.
  static const std::regex lines = first_lines();
  return line.size() <= kLongestLine && std::regex_match(line.begin(), line.end(), lines);
}

}  // namespace ponnuki
