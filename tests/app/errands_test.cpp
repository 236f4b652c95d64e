// What the executable does besides answering GTP.

#include "base/files.hpp"
#include "support/shell.hpp"

namespace ponnuki {
namespace {

constexpr std::string_view kGame = "(;SZ[5]KM[0.5]PB[Ann]C[Ours];B[cc];W[aa];B[dd];W[ee])";

Outcome run_in(const TemporaryFolder& folder, std::string_view arguments,
               std::string_view input = "") {
  return shell(fmt::format("cd '{}' && printf '{}' | '{}' --playouts 10 {} 2>&1", folder.path(""),
                           input, PONNUKI_ENGINE, arguments));
}

TEST_CASE("a review replaces no file that was not named, and never its record") {
  const TemporaryFolder folder;
  folder.write("game.sgf", kGame);
  folder.write("game-review.sgf", "mine");
  const Outcome outcome = run_in(folder, "--review game.sgf");
  CHECK(outcome.status == 0);
  CHECK(has(outcome.output, "Black: Ann"));
  CHECK(read_file(folder.path("game-review.sgf")) == "mine");
  CHECK(has(read_file(folder.path("game-review-2.sgf")), "C[Ours\n\nPonnuki: "));
  CHECK(run_in(folder, "--review game.sgf --output ./game.sgf").status == 1);
  CHECK(has(run_in(folder, "", R"(loadsgf game.sgf\nponnuki-review game.sgf\n)").output,
            "does not replace"));
  CHECK(read_file(folder.path("game.sgf")) == kGame);
}

TEST_CASE("a bad file or game among many costs only itself") {
  const TemporaryFolder folder;
  folder.write("bad.sgf", "hello");
  folder.write("two.sgf", fmt::format("(;SZ[5];B[zz]){}", kGame));
  const Outcome outcome = run_in(folder, "--review bad.sgf two.sgf --output out");
  CHECK(outcome.status == 1);
  CHECK(has(outcome.output, "bad.sgf: line 1: no SGF game"));
  CHECK(has(outcome.output, "two.sgf, game 1: line 1: B 'zz' is not on the board"));
  const std::string copy = read_file(folder.path("out/two-review.sgf"));
  CHECK(has(copy, "B[zz]"));
  CHECK(has(copy, "SBKV["));
}

TEST_CASE("a review says once that the record needs an encoding") {
  const TemporaryFolder folder;
  folder.write("game.sgf", "(;SZ[5]PB[Ren\xe9]PW[Zo\xeb]C[Ol\xe9];B[cc])");
  const std::string output = run_in(folder, "--review game.sgf --output game.html").output;
  CHECK(has(output, "--encoding"));
  CHECK(output.find("--encoding") == output.rfind("--encoding"));
}

TEST_CASE("a saved game keeps what its record said") {
  const TemporaryFolder folder;
  folder.write("game.sgf", kGame);
  run_in(folder, "", R"(loadsgf game.sgf\rplay b b2\rprintsgf copy.sgf\r)");
  const std::string copy = read_file(folder.path("copy.sgf"));
  CHECK(has(copy, "PB[Ann]C[Ours]"));
  CHECK(has(copy, ";B[bd])"));
}

TEST_CASE("GNU Go's ways of loading, scoring and saving") {
  const TemporaryFolder folder;
  folder.write("game.sgf", kGame);
  CHECK(
      run_in(folder, "--score estimate -l game.sgf --silent").output.starts_with("Black wins by "));
  CHECK(run_in(folder, "-l game.sgf -L D2 -o out.sgf", R"(play b a1\nmove_history\n)").output ==
        "= \n\n= black A1\nwhite A5\nblack C3\n\n");
  CHECK(has(read_file(folder.path("out.sgf")), ";B[ae]"));
  CHECK(has(run_in(folder, "--cache-size 8 --nofusekidb").output,
            "--cache-size tunes GNU Go's own search"));
}

TEST_CASE("GNU Go's habits apply under its name, and only then") {
  const TemporaryFolder folder;
  const std::string script =
      fmt::format(R"(printf 'loadsgf {} 0\nlast_move\nshowboard\nboardsize 1\ngenmove b\n' | )",
                  folder.write("game.sgf", kGame));
  const std::string theirs =
      shell(fmt::format("{} '{}-gnugo' --mode gtp ''", script, PONNUKI_ENGINE)).output;
  const std::string ours = shell(fmt::format("{} '{}'", script, PONNUKI_ENGINE)).output;
  for (const char* habit : {"= white E1", "japanese", "= PASS"}) {
    CHECK(has(theirs, habit));
    CHECK_FALSE(has(ours, habit));
  }
}

}  // namespace
}  // namespace ponnuki
