#include "base/files.hpp"
#include "lab/match/match_results.hpp"
#include "lab/patterns/trainer.hpp"
#include "lab/regress/regression_file.hpp"
#include "support/shell.hpp"

namespace ponnuki::lab {
namespace {

Outcome lab(std::string_view arguments) {
  return shell(fmt::format("'{}' {} 2>&1", PONNUKI_LAB, arguments));
}

std::string weak_engine() { return fmt::format("\"'{}' --level 1 --seed %SEED\"", PONNUKI_ENGINE); }

// An engine that accepts everything, and does this when asked for a move.
std::string mock_engine(const TemporaryFolder& folder, std::string_view on_genmove) {
  const std::string script = fmt::format(
      "while read -r line; do case $line in genmove*) {};; *) printf '= \\n\\n';; esac; done",
      on_genmove);
  return fmt::format("'sh {}'", folder.write("mock.sh", script));
}

TEST_CASE("patterns are judged as gogui-regress does") {
  const auto meets = [](const std::string& pattern, const Reply& reply) {
    return is_met({pattern}, reply);
  };
  CHECK(meets("D4|E5", {true, "E5"}));
  CHECK_FALSE(meets("D4|E5", {true, "D45"}));
  CHECK_FALSE(meets("PASS", {true, "pass"}));
  CHECK(meets("!PASS", {true, "D4"}));
  CHECK(meets("A.*B", {true, "A\nB"}));
  CHECK_FALSE(meets("!PASS", {false, "illegal move"}));
  CHECK_THROWS(meets("(", {true, ""}));
}

TEST_CASE("a regression file reads the same however it was saved") {
  for (const char* text : {"name\n1 color A1\n#? [empty]*\n",
                           "\xEF\xBB\xBFname\r\n 1 color A1 \r\n\r\n #?[ empty ] *"}) {
    const std::vector<ScriptStep> steps = parse_regression_file(text);
    REQUIRE(steps.size() == 2);
    CHECK(steps[1].command == "1 color A1");
    CHECK(steps[1].expectation->pattern == "empty");
    CHECK(steps[1].expectation->is_known_failure);
  }
  CHECK(parse_regression_file("name\n\xEF\xBB\xBF# a second file\n").size() == 1);
  CHECK_THROWS_WITH(parse_regression_file("name\n#? Ponnuki"), doctest::Contains("line 2"));
}

TEST_CASE("regress runs in the file's folder, shows failures and sets its status") {
  const TemporaryFolder folder;
  folder.write("game.sgf", "(;SZ[9];B[aa])");
  folder.write("a.tst", "loadsgf game.sgf\n1 color A9\n#? [black]\n2 owl_attack A9\n#? [0]\n");
  CHECK(lab("regress " + folder.path("")).status == 0);
  folder.write("b.tst", "\n3 color A9\n#? [white]\n");
  const Outcome outcome = lab("regress " + folder.path(""));
  CHECK(outcome.status == 1);
  CHECK(has(outcome.output, "b.tst:2: 3 color A9: FAILED: expected [white], got [empty]"));
  CHECK(has(outcome.output, "1 passed, 1 failed"));
  CHECK(has(outcome.output, "1 of unknown commands"));
  CHECK(has(outcome.output, "a.tst:4: 2 owl_attack A9: unknown command"));

  const std::string unescaped = folder.write("c.tst", "boardsize 1\n1 final_score\n#? [W+7.5]\n");
  CHECK(has(lab("regress " + unescaped).output, R"(write + as \+)"));
}

TEST_CASE("Elo, its interval and the sequential test") {
  CHECK(elo(0.75) == doctest::Approx(190.85).epsilon(0.001));
  CHECK(win_rate_interval({50, 0, 50}).low == doctest::Approx(0.4038).epsilon(0.001));
  const Sprt sprt{{0, 50}};
  CHECK(sprt.verdict({10, 0, 8}) == Sprt::Verdict::undecided);
  CHECK(sprt.verdict({70, 0, 30}) == Sprt::Verdict::high);
  CHECK(sprt.verdict({200, 10, 200}) == Sprt::Verdict::low);
}

TEST_CASE("a results file of format 1 is read and written unchanged") {
  const std::string text =
      "# ponnuki-lab match results, format 1\n# size: 9x9\n"
      "game\twinner\tresult\tending\tfirst_moves\tfirst_cpu\tsecond_moves\tsecond_cpu\tremark\n"
      "2\tsecond\tB+3.5\tcount\t20\t1.500\t21\t4.200\t\n"
      "1\tfirst\tB+F\thang\t0\t0.000\t0\t0.000\tsecond engine: no reply\n";
  CHECK(to_text(parse_results(text)) == text);
  CHECK(has(summary(parse_results(text)), "first 0.0750, second 0.2000"));
}

TEST_CASE("a match writes its games, resumes, and refuses to mix conditions") {
  const TemporaryFolder folder;
  const std::string match =
      fmt::format("match {0} {0} --parallel 2 --output {1}", weak_engine(), folder.path("m"));
  CHECK(lab(match + " --size 5 --games 2").status == 0);
  const Outcome resumed = lab(match + " --size 5 --games 3");
  CHECK(has(resumed.output, "Resuming after 2 games\n3 games"));
  CHECK(has(read_file(folder.path("m/game-0003.sgf")), "RE["));
  CHECK(has(lab(match + " --size 6").output, "other conditions"));
}

TEST_CASE("a match sends overridden rules, and refuses a clock that it cannot read") {
  const TemporaryFolder folder;
  const std::string listener =
      fmt::format(R"('while read -r line; do echo "$line" >>{}; printf "= pass\n\n"; done')",
                  folder.path("heard"));
  const std::string match = fmt::format("match {0} {0} --games 1 --size 3", listener);
  CHECK(lab(match + " --rules 'aga, ko=simple'").status == 0);
  CHECK(has(read_file(folder.path("heard")), "kgs-rules aga\nponnuki-param ko simple\n"));
  for (const std::string time : {"60x3", "60/10", "60+", "1+2+3"}) {
    CHECK(has(lab(fmt::format("{} --time {}", match, time)).output, "--time takes"));
  }
}

TEST_CASE("a crash, a hang or an illegal move loses the game, and the match goes on") {
  const TemporaryFolder folder;
  for (const auto& [action, ending] :
       {std::pair{"exit 1", "crash"}, {":", "hang"}, {"printf '= Z25\\n\\n'", "illegal-move"}}) {
    const std::string passer = "'while read -r line; do printf \"= pass\\n\\n\"; done'";
    const Outcome outcome = lab(fmt::format("match {} {} --games 2 --parallel 2 --timeout 2",
                                            passer, mock_engine(folder, action)));
    CHECK(has(outcome.output, "the first engine won 2"));
    CHECK(has(outcome.output, fmt::format("Games ended by {}: 2", ending)));
  }
}

TEST_CASE("the trainer learns the moves that it is shown") {
  TrainingGame game{Board{BoardSize::square(7)}, {}, true};
  for (const std::string& vertex : split("B3 E5 C6 F2 D4 E4 D3 E3 D2 E6 D5")) {
    game.moves.push_back({kColors[game.moves.size() % 2], at(vertex)});
  }
  const Corpus corpus(30, game);
  const ShapeIndex shapes;
  const PatternModel trained{encode(train(corpus, shapes, 2), shapes)};
  CHECK(measure_accuracy(trained, corpus).prior > 0.8);
}

}  // namespace
}  // namespace ponnuki::lab
