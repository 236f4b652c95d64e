#include "app/work_folder.hpp"
#include "records/record.hpp"

namespace ponnuki {
namespace {

TEST_CASE("-o leaves a record alone until there is a game, and then keeps it under another name") {
  const WorkFolder folder;
  folder.run("-o game.sgf", R"(name\nboardsize 9\nclear_board\nkomi 3\n)");
  CHECK(folder.read("game.sgf") == kAnnsGame);
  CHECK(folder.names() == "game.sgf");

  CHECK(has(folder.run("-o game.sgf", R"(play b a19\nplay w b19\n)").output, "game-old.sgf"));
  CHECK(folder.read("game-old.sgf") == kAnnsGame);
  CHECK(sgf::read_record(folder.read("game.sgf")).moves().size() == 2);
  CHECK(folder.names() == "game-old.sgf game.sgf");
}

TEST_CASE("-o keeps a game when the board is cleared, and when the next one begins") {
  constexpr std::string_view kFirst =
      R"(boardsize 5\nplay b c3\nkomi 2\nplay w resign\nclear_board\n)";
  const WorkFolder folder;
  folder.run("-o one.sgf", kFirst);
  const std::string saved = folder.read("one.sgf");
  CHECK(has(saved, "RE[B+R]"));
  CHECK(has(saved, ";B[cc]"));

  folder.run("-o two.sgf", fmt::format(R"({}boardsize 7\nplay b a7\nloadsgf game.sgf\n)", kFirst));
  CHECK(folder.read("two-old.sgf") == saved);
  CHECK(has(folder.read("two-old-2.sgf"), ";B[aa]"));
  CHECK(has(folder.read("two.sgf"), "PB[Ann]"));
  CHECK(folder.names() == "game.sgf one.sgf two-old-2.sgf two-old.sgf two.sgf");
}

TEST_CASE("-o keeps moves that were taken back as a variation") {
  const WorkFolder folder;
  folder.run("--size 5 -o out.sgf",
             R"(play b c3\nplay w a5\nplay b resign\nundo\nundo\nplay b b4\nplay w d2\n)");
  const std::string saved = folder.read("out.sgf");
  CHECK(has(saved, "(;B[cc]\n;W[aa])"));
  const sgf::Record record = sgf::read_record(saved);
  CHECK(record.moves() == std::vector<Move>{{Color::black, at("B4")}, {Color::white, at("D2")}});
  CHECK(record.result.empty());
  CHECK(folder.names() == "game.sgf out.sgf");
}

TEST_CASE("a game that goes on is saved over its own record, with all that it said") {
  const WorkFolder folder;
  folder.run("-l game.sgf -o game.sgf", R"(play b b2\n)");
  folder.run("", R"(loadsgf game.sgf\rplay w b1\rprintsgf copy.sgf\r)");
  CHECK(has(folder.read("copy.sgf"), "PB[Ann]C[Ours]"));
  CHECK(has(folder.read("copy.sgf"), ";B[bd]\n;W[be])"));
  CHECK(folder.names() == "copy.sgf game.sgf");
}

}  // namespace
}  // namespace ponnuki
