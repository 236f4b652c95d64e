#include "remote/engine.hpp"

#include <sys/wait.h>

#include "base/files.hpp"
#include "base/platform.hpp"
#include "support/fixtures.hpp"

namespace ponnuki::remote {
namespace {

constexpr Seconds kAmple{100};

Launch script(std::string text) {
  platform::prepare_streams();
  return {std::move(text)};
}

std::optional<EngineLost::Cause> cause_of_loss(const std::string& text, Seconds timeout,
                                               const std::string& command = "name") {
  try {
    Engine{script(text), timeout}.send(command);
  } catch (const EngineLost& lost) {
    return lost.cause;
  }
  return std::nullopt;
}

// What an engine is told that refuses the commands which match a pattern of the shell.
std::string commands_for(const Game& game, std::string_view refused) {
  const TemporaryFolder folder;
  Launch launch =
      script(fmt::format(R"(while read -r line; do case $line in {}|quit) printf '?\n\n';; )"
                         R"(*) printf '%s;' "$line" >>heard; printf '=\n\n';; esac; done)",
                         refused));
  launch.folder = folder.path("");
  Engine{launch, kAmple}.send_game(game);
  return read_file(folder.path("heard"));
}

TEST_CASE("a reply is found among other lines, whatever ends them") {
  Engine engine{script(R"(printf 'Loading\r\n\r\n=7 one\r\ntwo\r\n\r\n? no\n\n'; cat >/dev/null)"),
                kAmple};
  CHECK(engine.require("7 name") == "one\ntwo");
  CHECK_THROWS_WITH(engine.require("undo"), doctest::Contains("refuses 'undo': 'no'"));
}

TEST_CASE("an engine that exits, is silent, babbles or does not listen is lost, and is reaped") {
  using enum EngineLost::Cause;
  CHECK(cause_of_loss("exit 1", kAmple) == crash);
  CHECK(cause_of_loss("printf '= half'", kAmple) == crash);
  CHECK(cause_of_loss("sleep 100", Seconds{0.1}) == hang);
  CHECK(cause_of_loss("yes", Seconds{0.1}) == hang);
  CHECK(cause_of_loss("yes =", Seconds{0.1}) == hang);
  CHECK(cause_of_loss("sleep 100", Seconds{0.1}, std::string(kMegabyte, 'x')) == hang);
  CHECK(waitpid(-1, nullptr, WNOHANG) == -1);
}

TEST_CASE("the system tells the CPU time of an engine that cannot") {
  Engine engine{script(R"(i=0; while [ $i -lt 20000 ]; do i=$((i+1)); done
                          while read -r line; do printf '?\n\n'; done)"),
                kAmple};
  CHECK(engine.cpu_time() > Seconds{0.002});
}

TEST_CASE("a game is sent by the commands that the engine knows") {
  Game game = diagram("X../..O", "korean");
  game.set_komi(Score{2});
  play(game, "b B1 w pass");
  const std::string board = "rectangular_boardsize 3 2;clear_board;komi 2;";
  const std::string moves = "play B B1;play W pass;";
  CHECK(commands_for(game, "none") ==
        "kgs-rules korean;" + board + "gogui-setup B A2 W C1;" + moves);
  CHECK(commands_for(game, "kgs*|gogui*") ==
        "kata-set-rules korean;" + board + "set_position B A2 W C1;" + moves);
  CHECK(commands_for(game, "kgs*|kata*|gogui*|set*") == board + "play B A2;play W C1;" + moves);
  CHECK_THROWS_WITH(commands_for(game, "komi*"), doctest::Contains("refuses 'komi 2'"));
}

TEST_CASE("an engine gets each game's position, handicap and rules, with nothing of the last") {
  Engine engine{script(shell_word(PONNUKI_ENGINE)), kAmple};
  Game game{BoardSize::square(5), *to_rules("aga, ko=simple")};
  game.place_handicap({at("B2"), at("D4")});
  play(game, "w C3");
  engine.send_game(game);
  const std::string first = engine.require("printsgf");
  CHECK(has(first, "HA[2]"));
  CHECK(has(first, ";W[cc]"));
  CHECK(engine.require("ponnuki-param ko") == "simple");

  game.set_up(std::array{Placement{at("B2"), Cell::empty}}, Color::black);
  play(game, "b E1");
  game.set_rules(kChinese);
  engine.send_game(game);
  CHECK(engine.require("list_stones black") == "D4 E1");
  CHECK(engine.require("list_stones white") == "C3");
  CHECK(engine.require("ponnuki-param ko") == "default");
}

}  // namespace
}  // namespace ponnuki::remote
