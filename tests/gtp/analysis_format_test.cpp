#include "gtp/analysis_format.hpp"

#include "support/scripted.hpp"

namespace ponnuki::gtp {
namespace {

TEST_CASE("a move whose figures beat the best one's by luck is left out, and none is clamped") {
  const Analysis analysis = scripted_analysis(
      "D4 200 50% +0.5, C3 40 51% +1.5, A1 1 90% +0.5, B2 2 50% +30, E5 1 10% -9");
  const auto listed = [&](const AnalysisOptions& options) {
    return format_analysis(analysis, BoardSize::square(5), Dialect::kata, options);
  };
  const std::string usual = listed({});
  CHECK(has(usual, "move C3 visits 40 winrate 0.5100 scoreMean 1.50"));
  CHECK(has(usual, "move E5 visits 1 winrate 0.1000"));
  CHECK(has(usual, "order 2"));
  CHECK_FALSE(has(usual, "order 3"));
  CHECK_FALSE(has(usual, "A1"));
  CHECK_FALSE(has(usual, "B2"));

  AnalysisOptions asks_for_all;
  asks_for_all.least_moves = 5;
  CHECK(has(listed(asks_for_all), "move A1 visits 1 winrate 0.9000"));
}

}  // namespace
}  // namespace ponnuki::gtp
