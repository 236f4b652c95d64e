#include "base/bytes.hpp"
#include "base/files.hpp"
#include "lab/patterns/trainer.hpp"
#include "lab/train/siege.hpp"
#include "lab/train/teacher.hpp"
#include "support/shell.hpp"

namespace ponnuki::lab {
namespace {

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

// Knows only that White is ahead by a point, and that every move is as good as any other.
constexpr std::string_view kMockTeacher = R"(while read -r name columns rows; do
  case $name in
    rectangular_boardsize) row=$(yes 0.25 | head -n $((columns * rows)) | tr '\n' ' '); printf '=\n\n';;
    kata-raw-nn) printf '= whiteWin 0.75\nwhiteLoss 0.25\nwhiteLead 1\npolicy\n%s\npolicyPass 0\nwhiteOwnership\n%s\n\n' "$row" "$row";;
    *) printf '=\n\n';;
  esac
done)";

TEST_CASE("labels are from the mover's view, outlast a cut-off file, and become samples") {
  const TemporaryFolder folder;
  Teacher teacher{"sh " + folder.write("teacher.sh", kMockTeacher), false};
  LabelledGame labelled{Game{{3, 2}, parse_rules("japanese")}, {}};
  for (const std::string_view move : {"b A1", "w C2"}) {
    labelled.labels.push_back(teacher.label(labelled.game, 0));
    play(labelled.game, move);
  }
  const std::string bytes = encode(labelled);
  const std::string path = folder.write("a.labels", bytes + bytes.substr(0, bytes.size() - 1));
  std::vector<Label> labels;
  for_each_labelled_game(path, [&](const LabelledGame& read) {
    CHECK(read.game.steps() == labelled.game.steps());
    labels.insert(labels.end(), read.labels.begin(), read.labels.end());
  });
  REQUIRE(labels.size() == 2);
  CHECK((labels[0].win_rate == 0.25F && labels[0].lead == Score{-1} && labels[0].ownership[5] < 0));
  CHECK((labels[1].win_rate == 0.75F && labels[1].lead == Score{1} && labels[1].ownership[5] > 0));
  CHECK(labels[1].policy[0] == doctest::Approx(0.25).epsilon(0.001));

  CHECK(has(run_lab(fmt::format("inputs --output {} {}", folder.path("s"), path)).output,
            "2 positions"));
  const std::string samples = read_file(folder.path("s/3x2.samples"));
  CHECK(samples.size() == 2 * (14 + 9 * 6));
  // White is to move, with the komi and the point that Black's stone has cost.
  CHECK(ByteReader{samples}.take<float>() == 7.5F);
}

TEST_CASE("a siege is a legal position with both colours, and leaves far stones alone") {
  Random random{1};
  Board corners{BoardSize::square(19)};
  for (const Point point : {at("A1"), at("T19")}) corners.set(point, Cell::black);
  for (int draw = 0; draw < 50; ++draw) {
    const Board board = with_siege(corners, 2 + draw % 2, random);
    for (const Points& chain : board.chains()) CHECK(!board.liberties(chain).empty());
    CHECK(board.all(Cell::black).size() > 2);
    CHECK(board.all(Cell::white).size() > 2);
    CHECK((board[at("A1")] == Cell::black || board[at("T19")] == Cell::black));
  }
}

TEST_CASE("labelling goes on until the folder holds enough") {
  const TemporaryFolder folder;
  const std::string command =
      fmt::format("label --teacher 'sh {}' --output {} --positions 1",
                  folder.write("teacher.sh", kMockTeacher), folder.path("labels"));
  const Outcome first = run_lab(command);
  CHECK(first.status == 0);
  CHECK(to_integer(split(first.output).at(0)) >= 1);
  CHECK(run_lab(command).output == first.output);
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
