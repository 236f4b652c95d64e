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
           {"A1 300 91% 6, E7 200 75% 5", "E7", true, "A1 gainful"},
           {"A1 300 91% 6, pass 200 75% 5", "pass", true, "pass natural"},
           {"A1 300 95% 6, E7 200 60% 5", "E7", true, "A1 gainful"},
           {"A1 300 95% 6, E7 4 70% 5", "E7", true, "E7 natural"},
           {"A1 300 100% 20, pass 200 100% 12", "pass", true, "A1 gainful"},
           {"A1 300 0% -22, pass 200 0% -42", "pass", false, "A1 gainful"},
           {"A1 300 34% -2, pass 200 8% -6", "pass", true, "A1 gainful"},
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
  CHECK(verdict(choose(scripted_analysis("pass 280 99% 5, A1 20 90% 4"), ending)) == "A1 gainful");
  CHECK(verdict(choose(scripted_analysis("A1 300 50% 0, pass 200 49% -1"), ending)) ==
        "A1 gainful");
  CHECK(verdict(choose(scripted_analysis("A1 300 70% 3, pass 200 69% 3"), ending)) == "A1 gainful");
  CHECK(verdict(choose(scripted_analysis("A1 300 40% -1, pass 200 39% -1"), ending)) ==
        "pass natural");
}

TEST_CASE("a person's move is drawn by its chance, but is no pass and no idle move at the end") {
  constexpr int kDraws = 4000;
  const std::vector<WeightedMove> moves{
      {at("A1"), 0.4F}, {at("B1"), 0.2F}, {at("C1"), 0.02F}, {at("D1"), 0.01F}, {kPass, 0.37F}};
  const auto share = [&](std::string_view vertex, double temperature, double least_share,
                         const std::optional<Ending>& ending = {}) {
    double times = 0;
    for (int seed = 0; seed < kDraws; ++seed) {
      const Point move =
          draw(moves, kPass, ending, {Rank::kyu(9), temperature, least_share}, Random(seed));
      times += move == at(vertex) ? 1 : 0;
    }
    return times / kDraws;
  };
  CHECK(share("B1", 1, 0.1) == doctest::Approx(1.0 / 3).epsilon(0.02));
  CHECK(share("B1", 0.5, 0.1) == doctest::Approx(1.0 / 5).epsilon(0.02));
  CHECK(share("C1", 8, 0.1) == 0);
  CHECK(draw(moves, kPass, {}, {Rank::kyu(9), 8, 0, 0.3}, Random{1}) == at("A1"));
  CHECK(share("pass", 8, 0) == 0);
  CHECK(share("C1", 8, 0, ending_with("D1", false)) == 0);
  CHECK(share("D1", 8, 0, ending_with("D1", false)) > 0.2);
  CHECK(share("A1", 8, 0, ending_with("D1", false)) > 0.2);
}

TEST_CASE("however loose the draw, it answers nearby as often as the person") {
  std::vector<WeightedMove> moves{{at("C3"), 0.8F}};
  for (const std::string& far : split("K9 K10 K11 K12")) moves.push_back({at(far), 0.05F});
  int answers = 0;
  for (int seed = 0; seed < 1000; ++seed) {
    answers += draw(moves, at("D4"), {}, {Rank::kyu(30), 20}, Random(seed)) == at("C3") ? 1 : 0;
  }
  CHECK(std::abs(answers - 800) < 40);
}

TEST_CASE("guidance shifts a person's chances towards the search's priors and visits") {
  const auto chance_of_a1 = [](std::string_view candidates, double guidance) {
    std::vector<WeightedMove> moves{{at("A1"), 0.5F}, {at("B1"), 0.5F}};
    guide(moves, scripted_analysis(candidates), guidance);
    return moves[0].prior;
  };
  CHECK(chance_of_a1("A1 1 0% 0 0.8, B1 0 0% 0 0.2", 0) == doctest::Approx(0.5));
  CHECK(chance_of_a1("A1 1 0% 0 0.8, B1 0 0% 0 0.2", 0.5) == doctest::Approx(2.0 / 3));
  CHECK(chance_of_a1("B1 4 0% 0 0.2, A1 1 0% 0 0.8", 1) == doctest::Approx(0.2));
}

TEST_CASE("a game is lost by a low win rate and a margin, which is wider for a weaker rank") {
  const auto lost = [](std::string_view best, Rank rank, float certainty = 1) {
    const BoardSize size = BoardSize::square(9);
    Analysis analysis = scripted_analysis(best);
    for (const Point point : size.points()) analysis.ownership.black[point] = certainty;
    return is_lost(analysis, size, strength_of(rank, size), 0.05);
  };
  CHECK(lost("A1 100 1% -3", Rank::dan(6)));
  CHECK_FALSE(lost("A1 100 6% -3", Rank::dan(6)));
  CHECK_FALSE(lost("A1 100 1% -1.5", Rank::dan(6)));
  CHECK(lost("A1 100 1% -15", Rank::kyu(5)));
  CHECK_FALSE(lost("A1 100 1% -15", Rank::kyu(25)));
  CHECK(lost("A1 100 1% -30", Rank::kyu(25)));

  SUBCASE("and while much of the board is open") {
    CHECK_FALSE(lost("A1 100 1% -15", Rank::kyu(5), -0.7F));
    CHECK(lost("A1 100 1% -30", Rank::kyu(5), -0.7F));
  }
}

}  // namespace
}  // namespace ponnuki
