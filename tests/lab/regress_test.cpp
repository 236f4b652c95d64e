#include "lab/regress/regression_file.hpp"
#include "support/shell.hpp"

namespace ponnuki::lab {
namespace {

TEST_CASE("patterns are judged as gogui-regress does") {
  const auto meets = [](const std::string& pattern, const remote::Reply& reply) {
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
  folder.write("a.tst", "loadsgf game.sgf\n1 color A9\n#? [black]\n2 eval_eye A9\n#? [0]\n");
  CHECK(run_lab("regress " + folder.path("")).status == 0);
  folder.write("b.tst", "\n3 color A9\n#? [white]\n");
  const Outcome outcome = run_lab("regress " + folder.path(""));
  CHECK(outcome.status == 1);
  CHECK(has(outcome.output, "b.tst:2: 3 color A9: FAILED: expected [white], got [empty]"));
  CHECK(has(outcome.output, "1 passed, 1 failed"));
  CHECK(has(outcome.output, "1 of unknown commands"));
  CHECK(has(outcome.output, "a.tst:4: 2 eval_eye A9: unknown command"));

  const std::string unescaped = folder.write("c.tst", "boardsize 1\n1 final_score\n#? [W+7.5]\n");
  CHECK(has(run_lab("regress " + unescaped).output, R"(write + as \+)"));
}

TEST_CASE("--strict fails on whatever could hide a fault") {
  const TemporaryFolder folder;
  const auto statuses = [&](const std::string& text) {
    const std::string path = folder.write("a.tst", text);
    return std::pair{run_lab("regress " + path).status, run_lab("regress --strict " + path).status};
  };
  const std::string sound = "1 color A1\n#? [empty]\n";
  CHECK(statuses(sound + "2 play b Z25\n#? [.*]*\n") == std::pair{0, 0});
  for (const std::string doubt :
       {"2 colour A1\n#? [empty]\n", "bordsize 9\n", "play b Z25\n", "2 play b A1\n#? [.*]*\n"}) {
    CHECK_MESSAGE(statuses(sound + doubt) == std::pair(0, 1), doubt);
  }
  CHECK(statuses("name\n") == std::pair{0, 1});
  const std::string ignorant = R"('while read -r line; do printf "? unknown command\n\n"; done')";
  CHECK(run_lab(fmt::format("regress --strict --engine {} '{}/gtp-scripts'", ignorant,
                            PONNUKI_SOURCE_DIR))
            .status == 1);
}

TEST_CASE("an engine's error text is shown without its control characters") {
  const TemporaryFolder folder;
  const std::string test = folder.write("a.tst", "1 name\n#? [Ponnuki]\n");
  const std::string noisy = R"('while read -r line; do printf "? bad \033[2Jnews\007\n\n"; done')";
  const std::string output = run_lab(fmt::format("regress --engine {} {}", noisy, test)).output;
  CHECK(has(output, "news"));
  CHECK(output.find_first_of("\033\007") == std::string::npos);
}

TEST_CASE("the name of the engine's folder is never run as code") {
  const TemporaryFolder folder;
  const std::string inner = remote::shell_word(folder.path("`touch ran` $(touch ran) \"it's\""));
  const std::string test = folder.write("a.tst", "1 name\n#? [Ponnuki]\n");
  CHECK(shell(fmt::format("mkdir {0} && cd {0} && ln -s '{1}' ponnuki && '{2}' regress --strict "
                          "--engine ./ponnuki {3}",
                          inner, PONNUKI_ENGINE, PONNUKI_LAB, test))
            .status == 0);
  CHECK(shell("test -e " + folder.path("ran")).status == 1);
}

}  // namespace
}  // namespace ponnuki::lab
