#include "player/choice.hpp"

#include "support/scripted.hpp"

namespace ponnuki {
namespace {

// A1 lies in settled ground, and every other point is open.
Ending ending_with(std::string_view natural, bool stones_cost_points) {
  Ending ending{.natural = {}, .stones_cost_points = stones_cost_points};
  for (const std::string& vertex : split(natural)) ending.natural.push_back(at(vertex));
  ending.settled[at("A1")] = true;
  return ending;
}

std::string verdict(const Choice& choice) {
  return to_string(choice.candidate.move) + ' ' + std::string{kReasonNames[choice.reason]};
}

TEST_CASE("the search's move stands unless it lies in settled ground and gains nothing") {
  struct Case {
    std::string_view candidates;
    std::string_view natural;
    bool stones_cost_points;
    std::string_view expected;
  };
  for (const Case& test : {
           Case{"E7 300 60% 2, A1 50 90% 9", "E7", false, "E7 best"},
           {"C3 300 60% 2, E7 50 59% 2", "E7", true, "C3 best"},
           {"A1 300 91% 6, pass 200 90% 6", "pass", false, "pass natural"},
           {"A1 300 91% 6, D4 90 89% 6, E7 80 95% 7", "E7 D4", false, "D4 natural"},
           {"A1 300 91% 6, E7 200 75% 5", "E7", false, "A1 gainful"},
           {"A1 300 91% 6, E7 200 75% 5", "E7", true, "E7 natural"},
           {"A1 300 95% 6, E7 200 60% 5", "E7", true, "A1 gainful"},
           {"A1 300 95% 6, E7 4 60% 5", "E7", true, "E7 natural"},
           {"A1 300 100% 20, pass 200 100% 12", "pass", true, "A1 gainful"},
           {"A1 300 0% -22, pass 200 0% -42", "pass", false, "A1 gainful"},
           {"A1 300 30% -8, pass 200 5% -8", "pass", false, "pass natural"},
           {"A1 300 90% 9, pass 0 0% 0", "pass", false, "A1 gainful"},
           {"A1 300 40% -1, pass 0 0% 0", "pass", false, "pass natural"},
           {"C3 1 100% 30, pass 0 0% 0", "pass", false, "pass natural"},
       }) {
    CHECK_MESSAGE(
        verdict(choose(scripted_analysis(test.candidates),
                       ending_with(test.natural, test.stones_cost_points))) == test.expected,
        test.candidates);
  }
  CHECK(verdict(choose(scripted_analysis("A1 9 10% -9, C3 8 90% 9"), {})) == "A1 best");
}

TEST_CASE("a winning move is never swapped for a losing one, and keeps its own figures") {
  for (const std::string visits : {"2", "6", "196", "200", "422", "100000"}) {
    for (const std::string figures : {" 82% 11.6", " 51% 0.1"}) {
      const Analysis analysis =
          scripted_analysis(fmt::format("A1 {}{}, E7 1 48% -2.1", visits, figures));
      for (const bool stones_cost_points : {false, true}) {
        const Choice choice = choose(analysis, ending_with("E7", stones_cost_points));
        CHECK(choice.candidate.move == at("A1"));
        CHECK(choice.candidate.lead == analysis.best().lead);
      }
    }
  }
  const Analysis close = scripted_analysis("A1 300 91% 6, E7 200 90% 5");
  CHECK(choose(close, ending_with("E7", false)).candidate.lead == Score{5});
}

TEST_CASE("after the opponent's pass, a pass is worth what the count says") {
  Ending ending = ending_with("pass", true);
  ending.outcome_of_pass = 0;
  CHECK(verdict(choose(scripted_analysis("A1 300 50% 0, pass 200 49% -1"), ending)) ==
        "A1 gainful");
  CHECK(verdict(choose(scripted_analysis("A1 300 70% 3, pass 200 69% 3"), ending)) == "A1 gainful");
  CHECK(verdict(choose(scripted_analysis("A1 300 40% -1, pass 200 39% -1"), ending)) ==
        "pass natural");
}

TEST_CASE("sampling draws plausible moves by their priors, and never overlooks an obvious one") {
  constexpr int kDraws = 4000;
  const Analysis analysis = scripted_analysis("A1 1 0% 0 0.6, B1 0 0% 0 0.3, C1 0 0% 0 0.01");
  const auto share = [&](std::string_view vertex, const Sampling& sampling,
                         const std::optional<Ending>& ending = {}) {
    double times = 0;
    for (int seed = 0; seed < kDraws; ++seed) {
      times += choose(analysis, ending, sampling, seed).candidate.move == at(vertex) ? 1 : 0;
    }
    return times / kDraws;
  };
  CHECK(share("B1", {1, 0.1, 1}) == doctest::Approx(1.0 / 3).epsilon(0.02));
  CHECK(share("B1", {0.5, 0.1, 1}) == doctest::Approx(1.0 / 5).epsilon(0.02));
  CHECK(share("C1", {8, 0.1, 1}) == 0);
  CHECK(share("A1", {8, 0, 0.5}) == 1);
  CHECK(share("A1", {8, 0, 1}, ending_with("B1 C1", false)) == 0);
}

TEST_CASE("a game is hopeless when it is surely lost by a margin, and well under way") {
  const auto outlook_of = [](const Game& game, std::string_view best, int level = kStrongestLevel) {
    return outlook(game, scripted_analysis(best, Color::white), strength_of_level(level), 0.05);
  };
  Game game = diagram(kWall);
  CHECK(outlook_of(game, "A1 100 1% -3") == Outlook::hopeless);
  CHECK(outlook_of(game, "A1 100 6% -3") == Outlook::playable);
  CHECK(outlook_of(game, "A1 100 1% -1.5") == Outlook::playable);
  CHECK(outlook_of(game, "A1 28 0% -9") == Outlook::may_be_hopeless);
  CHECK(outlook_of(game, "A1 100 1% -3", 1) == Outlook::playable);
  CHECK(outlook_of(game, "A1 100 1% -9", 1) == Outlook::hopeless);
  CHECK(outlook_of(Game{BoardSize::square(5)}, "A1 100 0% -30") == Outlook::playable);
  game.set_handicap(2);
  CHECK(outlook_of(game, "A1 100 0% -30") == Outlook::playable);
}

}  // namespace
}  // namespace ponnuki
