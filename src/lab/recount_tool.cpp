#include <fmt/core.h>

#include "base/platform.hpp"
#include "engine/thinker.hpp"
#include "judge/score_sheet.hpp"
#include "lab/corpus.hpp"
#include "lab/progress.hpp"
#include "lab/tool.hpp"
#include "records/record.hpp"

namespace ponnuki::lab {
namespace {

int run_recount(const Arguments& arguments) {
  const Settings settings;
  const Models models;
  Thinker thinker{settings, models, wall_time, {}};
  const Rules rules = parse_rules(arguments.text("rules"));
  const int most = arguments.integer("games", 1, 1'000'000'000);
  int counted = 0;
  int exact = 0;
  int near = 0;
  Seconds slowest{0};
  for_each_record(arguments.operands(), [&](const sgf::Record& record, const std::string& name) {
    const std::optional<Score> recorded = record.black_lead();
    const bool is_even =
        record.handicap == 0 && !record.events.empty() && record.events[0].setup.empty();
    if (counted == most || !recorded || !record.komi || !is_even) return;
    if (record.rules && record.rules->scoring != rules.scoring) return;

    const Game game = sgf::replay(record, rules);
    const Seconds start = platform::cpu_time();
    const Reckoning reckoning = thinker.appraise(game, {}, {}).reckoning;
    slowest = std::max(slowest, platform::cpu_time() - start);
    const double error = std::abs((reckoning.black_lead() - *recorded).points());
    ++counted;
    exact += error == 0 ? 1 : 0;
    near += error <= 1 ? 1 : 0;
    if (error > 0) {
      print_line(fmt::format("{}: recorded {}, counted {}", name, record.result,
                             to_string(reckoning.result())));
      if (arguments.has("show")) print_line(score_sheet(game, reckoning) + '\n');
    }
    show_progress(fmt::format("{} of {} exact", exact, counted));
  });
  if (counted == 0) {
    throw InputError{
        fmt::format("no even games with a komi and a result counted by {}; see --rules",
                    kScoringNames[rules.scoring])};
  }
  print_line(
      fmt::format("{} games: {} exact ({:.1f}%), {} within a point; the slowest took {:.2f} s",
                  counted, exact, 100.0 * exact / counted, near, slowest.count()));
  return 0;
}

}  // namespace

Tool recount_tool() {
  return {
      "recount",
      "SGF_FILE_OR_FOLDER...",
      "Compare our count with the recorded margin of finished even games",
      {{"rules", "NAME", "to count by; records that name another scoring are skipped", "japanese"},
       {"games", "N", "stop after this many", "300"},
       {"show", "", "print the score sheet of each game that differs"}},
      run_recount};
}

}  // namespace ponnuki::lab
