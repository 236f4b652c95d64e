#include <filesystem>

#include "base/files.hpp"
#include "lab/regress/regression_file.hpp"
#include "support/session.hpp"

namespace ponnuki::lab {
namespace {

// One seed may be lucky or unlucky, and any change to the search draws it anew.
TEST_CASE("each tactic is found with at least four seeds of five") {
  int tactics = 0;
  for (const auto& entry : std::filesystem::directory_iterator{PONNUKI_SOURCE_DIR "/gtp-scripts"}) {
    if (!entry.path().filename().string().starts_with("tactics-")) continue;
    Session session{"--playouts 300"};
    for (const ScriptStep& step : parse_regression_file(read_file(entry.path().string()))) {
      if (!has(step.command, "reg_genmove")) {
        REQUIRE(session.raw(step.command).starts_with('='));
        continue;
      }
      int found = 0;
      for (int seed = 1; seed <= 5; ++seed) {
        const std::string move =
            session(fmt::format("gg_genmove {} {}", split(step.command).back(), seed));
        found += is_met(*step.expectation, {true, move}) ? 1 : 0;
      }
      CHECK_MESSAGE(found >= 4, entry.path().filename().string(), ":", step.line);
      ++tactics;
    }
  }
  CHECK(tactics >= 24);
}

}  // namespace
}  // namespace ponnuki::lab
