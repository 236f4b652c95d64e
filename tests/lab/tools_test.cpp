#include "support/shell.hpp"

namespace ponnuki::lab {
namespace {

// Says that White owns the board and leads by 3, or after a search that the mover does and by 1.
constexpr std::string_view kMockJudge = R"(row=$(yes 1 | head -n 25 | tr '\n' ' ')
while read -r name rest; do
  case $name in
    kata-raw-nn) printf '= whiteLead 3\nwhiteOwnership\n%s\n\n' "$row";;
    kata-genmove_analyze) printf '=\ninfo move A1 scoreLead 1 ownership %s\nplay A1\n\n' "$row";;
    *) printf '=\n\n';;
  esac
done)";

TEST_CASE("agreement compares leads from one side's view, and finds a misjudged chain") {
  const TemporaryFolder folder;
  const auto report = [&](const std::string& record) {
    return run_lab(fmt::format("agreement --positions 20 --judge 'sh {0}' --engine 'sh {0}' {1}",
                               folder.write("judge.sh", kMockJudge), folder.write("g.sgf", record)))
        .output;
  };
  // Black is to move in every position of these.
  CHECK(has(report("(;SZ[5];W[aa];W[ba];W[ca])"), "off by 4.00, and a chain is misjudged in 0 "));
  CHECK(!has(report("(;SZ[5];W[aa];W[ba];W[ca];W[da];W[ea];W[eb])"), "misjudged in 0 "));
  CHECK(has(report("(;SZ[5]AB[aa];W[ba];W[ca])"), "no even games"));
}

TEST_CASE("races names those that an engine gives away") {
  const TemporaryFolder folder;
  const std::string script = folder.write("passer.sh", R"(while read -r word rest; do
    case $word in genmove) printf '= pass\n\n';; *) printf '= \n\n';; esac
  done)");
  const std::string report =
      run_lab(fmt::format("races --races 2 --engine 'sh {}'", script)).output;
  CHECK(has(report, "Race 2 is lost: (;"));
  CHECK(has(report, "0 of 2 races won"));
}

TEST_CASE("tune plays both colours of an opening, and reports the constants that it varies") {
  const std::string quick = "tune --size 5 --playouts 8 ";
  // With a single move to try, equal settings play the same game twice.
  CHECK(has(run_lab(quick + "--games 4 --search most-children=1 --against most-children=1").output,
            "2 of 4 games won"));
  const std::string tuned = run_lab(quick + "--games 2 --vary exploration=0.3").output;
  CHECK(tuned.starts_with("2 games: exploration=1."));
  CHECK(has(run_lab(quick + "--vary daring=1").output, "the search has no constant"));
}

TEST_CASE("bench times the review of each game") {
  const TemporaryFolder folder;
  const std::string path = folder.write("g.sgf", "(;SZ[5];B[cc];W[bb])");
  CHECK(has(run_lab("bench --review " + path).output, "2 moves on 5x5 reviewed in"));
}

TEST_CASE("dead-stones compares ours with the marked ones, and names a bad line") {
  const TemporaryFolder folder;
  const std::string rows = "..XO.\n..XO.\n..XO.\n..XO.\n";
  const auto report = [&](const std::string& text) {
    return run_lab("dead-stones " + folder.write("p.txt", text)).output;
  };
  CHECK(report(fmt::format("right 5 black\n{0}o.XO.\n\nwrong 5 white\n{0}O.XO.\n", rows)) ==
        "wrong: marked [], judged [A1]\n2 positions: 1 exactly right\n");
  CHECK(has(report("short 5 black\n..XO.\n..XO\n"), "p.txt: line 3: expected a row of 5"));
}

}  // namespace
}  // namespace ponnuki::lab
