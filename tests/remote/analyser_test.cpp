#include "remote/analyser.hpp"

#include "base/platform.hpp"
#include "support/fixtures.hpp"

namespace ponnuki::remote {
namespace {

constexpr std::string_view kReport =
    "info move A1 visits 7 winrate 0.75 scoreLead 2.5 order 0 pv A1 B2 pass "
    "info move B1 visits 7 winrate 0.75 scoreLead 2.5 isSymmetryOf A1 pv B1 pvVisits 7 ownership 1 "
    "0.5 0 -1";

TEST_CASE("a report is read from the mover's view") {
  const Analysis read = read_analysis(kReport, Game{BoardSize::square(2)}, Color::white);
  CHECK(read.new_visits == 7);
  CHECK(read.best().lead == Score{2.5});
  CHECK(to_string(read.best().variation) == "A1 B2 pass");
  CHECK(read.ownership.of(Color::white, at("B2")) == 0.5);
}

TEST_CASE("a report that makes no sense is refused, with the cause") {
  for (const auto& [right, wrong, cause] : {std::tuple{"0.75", "75", "winrate"},
                                            {"2.5", "nan", "scoreLead"},
                                            {" -1", "", "cut short"},
                                            {"ownership", "owners", "no ownership"}}) {
    std::string report{kReport};
    report.replace(report.find(right), std::string_view{right}.size(), wrong);
    CHECK_THROWS_WITH(read_analysis(report, Game{BoardSize::square(2)}, Color::black),
                      doctest::Contains(cause));
  }
  CHECK_THROWS_WITH(read_analysis(kReport, diagram("../XX"), Color::black),
                    doctest::Contains("no legal move"));
}

TEST_CASE("an engine that is slow to start, and reports for Black only, is understood") {
  platform::prepare_streams();
  // White leads by 50 on any board of 9x9.
  KataAnalyser analyser{{R"sh(sleep 0.5; while read -r command rest; do printf '= \n'
      [ "$command" != kata-analyze ] || echo "info move E5 visits 9 winrate 0 scoreLead -50 pv E5 ownership $(yes -- -1 | head -n 81 | xargs)"
      echo; done)sh"}};
  for (const Color color : kColors) {
    const Analysis seen =
        analyser.analyse(Game{BoardSize::square(9)}, {.color = color, .budget = {.visits = 1}});
    CHECK(lead_of(color, seen.best().lead) == Score{-50});
    CHECK(seen.ownership.of(Color::white, at("A1")) == 1);
  }
}

}  // namespace
}  // namespace ponnuki::remote
