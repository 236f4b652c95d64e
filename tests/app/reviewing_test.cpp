// Where --review and ponnuki-review write, and what they leave alone.

#include "app/work_folder.hpp"

namespace ponnuki {
namespace {

TEST_CASE("a review replaces no file that was not named, and never its record") {
  const WorkFolder folder;
  folder.write("game-review.sgf", "mine");
  const Outcome outcome = folder.run("--review game.sgf");
  CHECK(outcome.status == 0);
  CHECK(has(outcome.output, "Black: Ann"));
  CHECK(has(outcome.output, "The review is in game-review-2.sgf"));
  CHECK(folder.read("game-review.sgf") == "mine");
  CHECK(has(folder.read("game-review-2.sgf"), "C[Ours\n\nPonnuki: "));
  CHECK(folder.run("--review game.sgf --output ./game.sgf").status == 1);
  CHECK(folder.run("--review game-review-2.sgf --output game-review-2.sgf").status == 1);
  CHECK(has(folder.run("", R"(loadsgf game.sgf\nponnuki-review game.sgf\n)").output,
            "does not replace"));
  CHECK(folder.read("game.sgf") == kAnnsGame);
}

TEST_CASE("a review does not take the place of a record that a wildcard or a slip has named") {
  const WorkFolder folder;
  folder.write("game1.sgf", kAnnsGame);
  folder.write("game2.sgf", kAnnsGame);
  for (const char* arguments : {"--review --output game?.sgf", "--review -o game?.sgf"}) {
    const Outcome outcome = folder.run(arguments);
    CHECK(outcome.status == 1);
    CHECK(has(outcome.output, "game1.sgf is a game record"));
  }
  CHECK(folder.run("--review --output game*.sgf").status == 1);
  CHECK(has(folder.run("--size 5", R"(play b c3\nponnuki-review game1.sgf\n)").output,
            "? game1.sgf is a game record"));
  CHECK(folder.read("game1.sgf") == kAnnsGame);
  CHECK(folder.names() == "game.sgf game1.sgf game2.sgf");
}

TEST_CASE("a review goes where -o says, in place of an earlier one that nobody has added to") {
  const WorkFolder folder;
  for (const char* seed : {"1", "2"}) {
    CHECK(folder.run(fmt::format("--review game.sgf -o wanted.sgf --seed {}", seed)).status == 0);
    CHECK(folder.run(fmt::format("--review game.sgf -o page.html --seed {}", seed)).status == 0);
  }
  CHECK(folder.names() == "game.sgf page.html wanted.sgf");

  std::string edited = folder.read("wanted.sgf");
  edited.insert(edited.find("C[Ours") + 6, ", and my notes");
  folder.write("wanted.sgf", edited);
  CHECK(has(folder.run("--review game.sgf -o wanted.sgf").output, "kept as"));
  CHECK(folder.read("wanted-old.sgf") == edited);

  const std::string first = folder.read("wanted.sgf");
  folder.write("other.sgf", "(;SZ[5];B[bb])");
  folder.run("--review other.sgf -o wanted.sgf");
  CHECK(folder.read("wanted-old-2.sgf") == first);
  CHECK(has(folder.read("wanted.sgf"), ";B[bb]"));

  folder.write("index.html", "<p>My club</p>");
  folder.run("--review game.sgf -o index.html");
  CHECK(folder.read("index-old.html") == "<p>My club</p>");
}

TEST_CASE("reviews that run at once take a name each") {
  const WorkFolder folder;
  shell(fmt::format("cd '{}'; for i in 1 2 3; do '{}' --playouts 2 --review game.sgf & done; wait",
                    folder.path(""), PONNUKI_ENGINE));
  CHECK(folder.names() == "game-review-2.sgf game-review-3.sgf game-review.sgf game.sgf");
}

TEST_CASE("a bad file or game among many costs only itself") {
  const WorkFolder folder;
  folder.write("bad.sgf", "hello");
  folder.write("three.sgf", fmt::format("(;SZ[5];B[zz]){}(;SZ[5];B[yy])", kAnnsGame));
  const Outcome outcome = folder.run("--review bad.sgf three.sgf --output out");
  CHECK(outcome.status == 1);
  CHECK(has(outcome.output, "bad.sgf: line 1: no "));
  CHECK(has(outcome.output, "three.sgf, game 1: line 1: B 'zz' is not on the board"));
  const std::string copy = folder.read("out/three-review.sgf");
  CHECK(copy.find("B[zz]") < copy.find("SBKV["));
  CHECK(copy.find("SBKV[") < copy.find("B[yy]"));
  CHECK(has(copy, "B[yy]"));
}

TEST_CASE("a review says once that the record needs an encoding, in the log file if there is one") {
  const WorkFolder folder;
  folder.write("game.sgf", "(;SZ[5]PB[Ren\xe9]PW[Zo\xeb]C[Ol\xe9];B[cc])");
  const std::string output = folder.run("--review game.sgf --output game.html").output;
  CHECK(has(output, "--encoding"));
  CHECK(output.find("--encoding") == output.rfind("--encoding"));

  folder.write("log", "earlier\n");
  const std::string shown = folder.run("--review game.sgf lost.sgf --log-file log").output;
  CHECK_FALSE(has(shown, "--encoding"));
  CHECK(has(shown, "ponnuki: lost.sgf: "));
  const std::string log = folder.read("log");
  CHECK(log.starts_with("earlier\n"));
  CHECK(has(log, "[warning] game.sgf: "));
  CHECK(has(log, "[error] lost.sgf: "));
}

}  // namespace
}  // namespace ponnuki
