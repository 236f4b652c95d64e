// The real executable, through real pipes.

#include <csignal>

#include "remote/engine.hpp"
#include "support/shell.hpp"

namespace ponnuki {
namespace {

constexpr Seconds kPatience{300};

std::string engine(std::string_view options) {
  return fmt::format("'{}' {}", PONNUKI_ENGINE, options);
}

TEST_CASE("a whole game is played through a pipe, with pondering on two threads") {
  remote::Engine process{{engine("--playouts 100 --threads 2 --ponder --resign 0"), {}, true},
                         kPatience};
  Game game{BoardSize::square(7)};
  REQUIRE(process.send("boardsize 7").success);
  while (!game.is_over()) {
    const Move move{game.to_move(),
                    at(process.send(fmt::format("genmove {}", name(game.to_move()))).text)};
    REQUIRE(game.is_legal(move));
    game.play(move);
    REQUIRE(process.send("list_stones black").text == to_string(game.board().all(Cell::black)));
  }
  CHECK(process.send("final_score").text.find('+') == 1);
}

TEST_CASE("queued commands are answered at the end of input, and only replies reach stdout") {
  const Outcome outcome = shell(R"(printf '1 boardsize 1\n2 play b a1\n3 genmove b\n4 name' | )" +
                                engine("--log-level trace 2>/dev/null"));
  CHECK(outcome.status == 0);
  CHECK(outcome.output == "=1 \n\n?2 illegal move\n\n=3 pass\n\n=4 Ponnuki\n\n");
}

TEST_CASE("the next command ends an analysis, and so does the end of input") {
  const Outcome outcome =
      shell("(echo lz-analyze b 1; sleep 1; echo name; echo lz-analyze 1; sleep 1) | " +
            engine("--size 9"));
  CHECK(outcome.status == 0);
  CHECK(has(outcome.output, "\n\n= Ponnuki\n\n=\n"));
  CHECK(outcome.output.ends_with("\n\n"));
}

TEST_CASE("a closed stdout ends even an endless search") {
  CHECK(shell("printf 'name\\ngenmove b\\n' | " + engine("--move-time 100000") + " | head -n 1")
            .output == "= Ponnuki\n");
}

TEST_CASE("SIGTERM ends an analysis") {
  const TemporaryFolder folder;
  const Outcome outcome =
      shell(fmt::format("cd '{}'; mkfifo in out; {} <>in >out & echo lz-analyze 1 >in; "
                        "{{ read opening; read report; kill $!; cat >/dev/null; }} <out; wait $!",
                        folder.path(""), engine("--size 9")));
  CHECK(outcome.status == 128 + SIGTERM);
}

#ifndef PONNUKI_SANITIZED  // A sanitizer needs far more address space than these limits leave.
TEST_CASE("too little memory gives a move, an error or a message, and never a crash") {
  int moves = 0;
  for (const int megabytes : {16, 24, 32, 40, 48, 64, 96, 160, 400}) {
    const Outcome outcome =
        shell(fmt::format(R"(printf 'genmove b\nname\n' | (ulimit -v {}; exec {} 2>&1))",
                          1024 * megabytes, engine("--threads 64 --memory 4000 --playouts 200")));
    CAPTURE(outcome.output);
    if (outcome.status == 0) {
      CHECK(has(outcome.output, "= Ponnuki"));
      moves += has(outcome.output, "? out of memory") ? 0 : 1;
    } else if (outcome.status != 127) {  // Or else the system could not even load the program.
      CHECK(outcome.status == 1);
      CHECK(has(outcome.output, "too little memory"));
    }
  }
  CHECK(moves > 0);
}
#endif

TEST_CASE("a log that nobody reads, or that cannot be written, holds up nothing") {
  const TemporaryFolder folder;
  const std::string flood = "yes play b Z25 | head -n 30000 | ";
  const std::string stuck = folder.path("stuck");
  CHECK(shell(fmt::format("mkfifo '{0}'; {1}{2} 2<>'{0}' | grep -c illegal", stuck, flood,
                          engine("")))
            .output == "30000\n");
  CHECK(shell("ulimit -f 1; " + flood + engine("--log-file " + folder.path("log")) +
              " | grep -c illegal")
            .output == "30000\n");
}

TEST_CASE("a bad option ends the program with a message") {
  const Outcome outcome = shell(engine("--rules chess 2>&1 >/dev/null"));
  CHECK(outcome.status == 2);
  CHECK(has(outcome.output, "unknown rules 'chess'"));
}

TEST_CASE("games repeat with a seed, and vary without one") {
  const auto game = [](std::string_view options) {
    return shell("yes genmove b | head -n 12 | " + engine(fmt::format("--level 1 {}", options)))
        .output;
  };
  CHECK(game("--seed 5") == game("--seed 5"));
  CHECK(game("") != game(""));
}

}  // namespace
}  // namespace ponnuki
