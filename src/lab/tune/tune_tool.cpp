#include <fmt/core.h>

#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"
#include "evaluation/models.hpp"
#include "evaluation/network_evaluator.hpp"
#include "lab/progress.hpp"
#include "lab/tool.hpp"
#include "lab/tune/duel.hpp"

namespace ponnuki::lab {
namespace {

constexpr int kPairsBetweenReports = 50;

// Of its step: how far a constant moves for a pair that one side wins twice. It falls to nothing.
constexpr double kFirstRate = 0.08;

struct Knob {
  SearchConstant constant;
  double step;

  void turn(SearchParams& params, double steps) const {
    float& value = params.*constant.member;
    value = static_cast<float>(std::clamp(value + steps * step, constant.least, constant.most));
  }
};

std::vector<Knob> parse_knobs(const std::string& text) {
  std::vector<Knob> knobs;
  for (const std::string& entry : split(text, ",")) {
    const std::vector<std::string> parts = split(entry, "= ");
    if (parts.size() != 2) throw InputError{"--vary takes NAME=STEP, not " + quote(entry)};
    knobs.push_back({search_constant(parts[0]), parse_real(parts[1], "a step", 1e-6, 1e6)});
  }
  return knobs;
}

// Simultaneous perturbation (Spall, 1992): each pair of games tries every knob a step up against a
// step down, in a random mix, and moves towards the winner.
void tune(Duel& duel, SearchParams params, const std::vector<Knob>& knobs, int pairs,
          Random random) {
  for (int pair = 1; pair <= pairs; ++pair) {
    SearchParams up = params;
    SearchParams down = params;
    std::vector<double> directions;
    for (const Knob& knob : knobs) {
      directions.push_back(random.below(2) == 0 ? 1 : -1);
      knob.turn(up, directions.back());
      knob.turn(down, -directions.back());
    }
    const double gain = 2 * duel.play_pair(up, down).win_rate() - 1;
    const double rate = kFirstRate * (1 + pairs - pair) / pairs;
    for (std::size_t i = 0; i < knobs.size(); ++i) {
      knobs[i].turn(params, rate * gain * directions[i]);
    }
    if (pair % kPairsBetweenReports != 0 && pair < pairs) continue;
    print_line(fmt::format("{} games: {}", 2 * pair, join(knobs, ",", [&](const Knob& knob) {
                             return fmt::format("{}={:.3g}", knob.constant.name,
                                                params.*knob.constant.member);
                           })));
  }
}

void compare(Duel& duel, const SearchParams& first, const SearchParams& second, int pairs) {
  Tally total;
  for (int pair = 1; pair <= pairs; ++pair) {
    const Tally tally = duel.play_pair(first, second);
    total.wins += tally.wins;
    total.losses += tally.losses;
    if (pair % kPairsBetweenReports != 0 && pair < pairs) continue;
    const auto [low, high] = win_rate_interval(total);
    print_line(fmt::format("{} of {} games won: {:+.0f} Elo ({:+.0f} to {:+.0f})", total.wins,
                           total.games(), elo(total.win_rate()), elo(low), elo(high)));
  }
}

int run_tune(const Arguments& arguments) {
  const auto changed = [&](const std::string& flag) {
    return with_changes({}, arguments.has(flag) ? arguments.text(flag) : "");
  };
  const Models models;
  NetworkEvaluator evaluator{models.network()};
  Random random{static_cast<std::uint64_t>(arguments.integer("seed", 0, 1'000'000'000))};
  Duel duel{BoardSize::square(arguments.integer("size", 5, 19)),
            arguments.integer("playouts", 2, 100'000), evaluator, random.next()};
  const int pairs = (arguments.integer("games", 1, 10'000'000) + 1) / 2;
  if (arguments.has("vary")) {
    tune(duel, changed("search"), parse_knobs(arguments.text("vary")), pairs, random);
  } else {
    compare(duel, changed("search"), changed("against"), pairs);
  }
  return 0;
}

constexpr std::string_view kMethodOfTune = R"(
The search plays itself in one process. Each opening is drawn from the network,
made even by the komi, and played with both colours. A game ends as soon as both
sides agree on the winner. With --vary, each pair of games tries every constant
a step up against a step down, and moves towards the winner (simultaneous
perturbation). It prints the values as --search takes them. Confirm by a match.
)";

}  // namespace

Tool tune_tool() {
  return {"tune",
          "",
          "Compare or tune the constants of the search, in quick games",
          {{"search", "CHANGES", "the setting to try, or to start from, as the engine's --search"},
           {"against", "CHANGES", "the setting to compare it with, if not the built-in one"},
           {"vary", "STEPS", "tune these constants instead, such as exploration=0.3,caution=0.1"},
           {"games", "N", "how many to play", "1000"},
           {"size", "N", "the board", "9"},
           {"playouts", "N", "visits for each move", "100"},
           {"seed", "N", "of the openings", "0"}},
          run_tune,
          kMethodOfTune};
}

}  // namespace ponnuki::lab
