#include "lab/patterns/trainer.hpp"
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
