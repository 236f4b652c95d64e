// What scripts for GNU Go 3.8 expect of the executable.

#include "app/work_folder.hpp"
#include "records/record.hpp"

namespace ponnuki {
namespace {

TEST_CASE("--score answers in GNU Go's words") {
  const WorkFolder folder;
  for (const auto& [komi, line] : {std::pair{"5", "Jigo\n"},
                                   {"4", "Black wins by 1.0 points\n"},
                                   {"7.5", "White wins by 2.5 points\n"}}) {
    folder.write("wall.sgf", fmt::format("(;SZ[5]KM[{}]AB[ca:ce]AW[da:de];B[];W[])", komi));
    CHECK(folder.run_as_gnugo("--score estimate -l wall.sgf --silent").output == line);
  }
  CHECK(has(folder.run("--score finish -l game.sgf -o done.sgf").output, " wins by "));
  CHECK(has(folder.read("done.sgf"), "RE["));
}

TEST_CASE("under GNU Go's name, a record without --mode gtp gets one move") {
  const WorkFolder folder;
  CHECK(folder.run_as_gnugo("-l game.sgf -o next.sgf", R"(name\n)")
            .output.starts_with("black (X) move "));
  CHECK(sgf::read_record(folder.read("next.sgf")).moves().size() == 5);
  CHECK(folder.run_as_gnugo("game.sgf --color white").output.starts_with("white (O) move "));
  CHECK(has(folder.run_as_gnugo("game.sgf -o -").output, "PB[Ann]"));
  CHECK(folder.run_as_gnugo("game.sgf -o nowhere/next.sgf").status != 0);
  CHECK(folder.run_as_gnugo("--mode gtp game.sgf", R"(last_move\n)").output == "= white E1\n\n");
}

TEST_CASE("under our name, a record is loaded for a session") {
  const WorkFolder folder;
  CHECK(folder.run("-l game.sgf -L D2 -o out.sgf", R"(play b a1\nmove_history\n)").output ==
        "= \n\n= black A1\nwhite A5\nblack C3\n\n");
  CHECK(has(folder.read("out.sgf"), ";B[ae]"));
}

TEST_CASE("--printsgf saves the position, and keeps a record that it would replace") {
  const WorkFolder folder;
  CHECK(folder.run_as_gnugo("-l game.sgf -L 4 --printsgf game.sgf").status == 0);
  const Game game = sgf::replay(sgf::read_record(folder.read("game.sgf")), kChinese);
  CHECK(game.move_count() == 0);
  CHECK(to_string(game.board().all(Cell::black)) == "C3 D2");
  CHECK(to_string(game.board().all(Cell::white)) == "A5");
  CHECK(game.to_move() == Color::white);
  CHECK(folder.read("game-old.sgf") == kAnnsGame);
}

TEST_CASE("commands can come from a file, and be copied to one") {
  const WorkFolder folder;
  folder.write("commands", "1 name\n");
  folder.write("copy", "earlier\n");
  CHECK(
      folder
          .run_as_gnugo("--mode gtp --gtp-input commands --gtp-dump-commands copy", R"(version\n)")
          .output == "=1 Ponnuki\n\n");
  CHECK(folder.read("copy") == "earlier\n1 name\n");
  CHECK(has(folder.run_as_gnugo("--gtp-input lost").output, "cannot open lost"));
  CHECK(has(folder.run_as_gnugo("--gtp-input .").output, "it is a folder"));
}

TEST_CASE("--clock limits a search that would not end") {
  const WorkFolder folder;
  CHECK(folder
            .run_as_gnugo("--mode gtp --boardsize 5 --playouts 1000000000 --clock 0.1 --byo-time "
                          "0.1 --byo-period 5",
                          R"(genmove b\n)")
            .output.starts_with("= "));
}

TEST_CASE("GNU Go's habits apply under its name, and only then") {
  const WorkFolder folder;
  constexpr std::string_view kScript =
      R"(get_komi\nloadsgf game.sgf 0\nlast_move\nshowboard\nboardsize 1\ngenmove b\n)";
  const std::string theirs = folder.run_as_gnugo("--mode gtp --cache-size 8 ''", kScript).output;
  const std::string ours = folder.run("", kScript).output;
  for (const char* habit : {"= 0\n", "= white E1", "japanese", "= PASS", "--cache-size tunes"}) {
    CHECK(has(theirs, habit));
    CHECK_FALSE(has(ours, habit));
  }
}

}  // namespace
}  // namespace ponnuki
