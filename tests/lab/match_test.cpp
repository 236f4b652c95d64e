#include <filesystem>

#include "base/files.hpp"
#include "lab/match/match_folder.hpp"
#include "support/shell.hpp"

namespace ponnuki::lab {
namespace {

constexpr std::string_view kPasser = R"('while read -r line; do printf "= pass\n\n"; done')";

std::string weak_engine() { return fmt::format("\"'{}' --level 1 --seed %SEED\"", PONNUKI_ENGINE); }

// An engine that accepts everything, and does this at a command.
std::string mock_engine(const TemporaryFolder& folder, std::string_view command,
                        std::string_view action) {
  const std::string script = fmt::format(
      "while read -r line; do case $line in {}*) {};; *) printf '= \\n\\n';; esac; done", command,
      action);
  return fmt::format("'sh {}'", folder.write("mock.sh", script));
}

std::string match_of_passers(const TemporaryFolder& folder) {
  return fmt::format("match {0} {0} --output {1} ", kPasser, folder.path("m"));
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

TEST_CASE("a results file whose columns were changed is refused for that") {
  for (const std::string columns : {"winner\tgame\tresult", "game,winner,result", "Game\tWinner"}) {
    CHECK_THROWS_WITH(parse_results("# ponnuki-lab match results, format 1\n" + columns),
                      doctest::Contains("line 2: the columns must be these"));
  }
}

TEST_CASE("a match writes its games, resumes, and refuses to mix conditions") {
  const TemporaryFolder folder;
  const std::string match =
      fmt::format("match {0} {0} --parallel 2 --output {1}", weak_engine(), folder.path("m"));
  CHECK(run_lab(match + " --size 5 --games 2").status == 0);
  const Outcome resumed = run_lab(match + " --size 5 --games 3");
  CHECK(has(resumed.output, "Resuming after 2 games\n3 games"));
  CHECK(has(read_file(folder.path("m/game-0003.sgf")), "RE["));
  CHECK(has(run_lab(match + " --size 6").output, "other conditions"));
}

TEST_CASE("a match sends overridden rules, and refuses a clock that it cannot read") {
  const TemporaryFolder folder;
  const std::string listener =
      fmt::format(R"('while read -r line; do echo "$line" >>{}; printf "= pass\n\n"; done')",
                  folder.path("heard"));
  const std::string match = fmt::format("match {0} {0} --games 1 --size 3", listener);
  CHECK(run_lab(match + " --rules 'aga, ko=simple'").status == 0);
  CHECK(has(read_file(folder.path("heard")), "kgs-rules aga\nponnuki-param ko simple\n"));
  for (const std::string time : {"60x3", "60/10", "60+", "1+2+3"}) {
    CHECK(has(run_lab(fmt::format("{} --time {}", match, time)).output, "--time takes"));
  }
}

TEST_CASE("a crash, a hang or an illegal move loses the game, and the match goes on") {
  const TemporaryFolder folder;
  for (const auto& [action, ending] :
       {std::pair{"exit 1", "crash"}, {":", "hang"}, {"printf '= Z25\\n\\n'", "illegal-move"}}) {
    const Outcome outcome = run_lab(fmt::format("match {} {} --games 2 --parallel 2 --timeout 2",
                                                kPasser, mock_engine(folder, "genmove", action)));
    CHECK(has(outcome.output, "the first engine won 2"));
    CHECK(has(outcome.output, fmt::format("Games ended by {}: 2", ending)));
  }
}

TEST_CASE("a referee counts the games, and one that cannot stops the match") {
  const TemporaryFolder folder;
  const auto refereed = [&](std::string_view action) {
    return run_lab(fmt::format("match {0} {0} --games 1 --referee {1}", kPasser,
                               mock_engine(folder, "final_score", action)));
  };
  CHECK(has(refereed(R"(printf '= B+3.5\n\n')").output, "the first engine won 1"));
  CHECK(has(refereed(R"(printf '= 0\n\n')").output, "drew 1"));
  for (const std::string_view failure :
       {R"(printf '= perhaps\n\n')", R"(printf '? no\n\n')", "exit"}) {
    CHECK(refereed(failure).status == 2);
  }
  const std::string real = fmt::format("\"'{}'\"", PONNUKI_ENGINE);
  run_lab(match_of_passers(folder) + "--games 1 --handicap 2 --komi 0.5 --referee " + real);
  CHECK(has(read_file(folder.path("m/results.tsv")), "\tB+78.5\tcount"));
}

TEST_CASE("an engine that cannot start stops the match, and no loss is stored") {
  const TemporaryFolder folder;
  const std::string match =
      fmt::format("match {} {} --output {} --games ", kPasser,
                  mock_engine(folder, "genmove", R"(printf '= pass\n\n')"), folder.path("m"));
  REQUIRE(run_lab(match + "4").status == 0);
  const std::string stored = read_file(folder.path("m/results.tsv"));
  std::filesystem::remove(folder.path("mock.sh"));
  const Outcome outcome = run_lab(match + "100");
  CHECK(outcome.status == 2);
  CHECK(has(outcome.output, "cannot start sh"));
  CHECK(read_file(folder.path("m/results.tsv")) == stored);
}

// The engine's child holds a pipe open, so its reader ends in time only if the child has gone.
TEST_CASE("an engine's children die with it, after a timeout and when the lab is ended") {
  const TemporaryFolder folder;
  const std::string pipe = folder.path("pipe");
  const std::string match = fmt::format(
      "'{}' match {} {} --games 1", PONNUKI_LAB,
      mock_engine(folder, "genmove", fmt::format("(echo started; sleep 100) >{}", pipe)), kPasser);
  REQUIRE(shell("mkfifo " + pipe).status == 0);
  for (const auto& [options, ending] :
       {std::pair{"--timeout 2", ":"}, {"", "kill $!"}, {"", "kill -9 $!"}}) {
    CHECK(shell(fmt::format("{} {} >/dev/null & {{ read -r line; {}; timeout 50 cat; }} <{}", match,
                            options, ending, pipe))
              .status == 0);
  }
}

TEST_CASE("one run owns a folder at a time") {
  const TemporaryFolder folder;
  const std::string match = match_of_passers(folder) + "--games 1";
  {
    const MatchFolder owner{folder.path("m")};
    CHECK(has(run_lab(match).output, "another match is running"));
  }
  CHECK(run_lab(match).status == 0);
}

TEST_CASE("a resumed match keeps its seed, and refuses other conditions") {
  const TemporaryFolder folder;
  const std::string match = match_of_passers(folder) + "--opening-moves 6 ";
  REQUIRE(run_lab(match + "--games 1 --seed 5").status == 0);
  for (const auto& [option, key] : {std::pair{"--seed 6", "seed"},
                                    {"--max-moves 9", "max moves"},
                                    {"--timeout 9", "timeout"},
                                    {"--referee gnugo", "referee"}}) {
    CHECK(has(run_lab(match + option).output, fmt::format("other conditions ({}: ", key)));
  }
  REQUIRE(run_lab(match + "--games 3").status == 0);
  const TemporaryFolder unbroken;
  run_lab(match_of_passers(unbroken) + "--opening-moves 6 --games 3 --seed 5");
  for (const std::string name : {"m/game-0002.sgf", "m/game-0003.sgf"}) {
    CHECK(read_file(folder.path(name)) == read_file(unbroken.path(name)));
  }
}

TEST_CASE("a released results file opens whole, and keeps its games when more are added") {
  const TemporaryFolder folder;
  std::filesystem::copy(PONNUKI_SOURCE_DIR "/tests/released/match", folder.path("m"));
  const std::string released = read_file(folder.path("m/results.tsv"));
  const std::string match = match_of_passers(folder) + "--games 4 ";
  CHECK(has(run_lab(match).output, "other conditions (opening moves: 6, and not 0)"));
  CHECK(has(run_lab(match + "--opening-moves 6").output, "Resuming after 3 games\n4 games"));
  CHECK(has(read_file(folder.path("m/results.tsv")), released.substr(released.find("game\t"))));
}

}  // namespace
}  // namespace ponnuki::lab
