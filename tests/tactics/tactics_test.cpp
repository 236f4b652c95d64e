#include "support/fixtures.hpp"
#include "tactics/benson.hpp"
#include "tactics/reader.hpp"

namespace ponnuki {
namespace {

constexpr std::string_view kLadder = R"(
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . X O . . . . . .
    . . X X . . . . .
    . . . . . . . . .)";

TEST_CASE("a ladder works unless a stone lies in its way") {
  Game game = diagram(kLadder);
  CHECK(Reader::for_ladders().attack({game, Color::black}, at("C3")) == at("C4"));
  play(game, "w G7");
  CHECK_FALSE(Reader::for_ladders().attack({game, Color::black}, at("C3")));
}

TEST_CASE("a net catches what a broken ladder does not") {
  Game game = diagram(kLadder);
  play(game, "w G7 b B4");
  const FastBoard board{game, Color::black};
  CHECK_FALSE(Reader::for_ladders().attack(board, at("C3")));
  CHECK(Reader::for_fights(1500).attack(board, at("C3")) == at("D4"));
}

TEST_CASE("a snapback is read") {
  const FastBoard board{diagram("...../XX.../OOX../..X.."), Color::black};
  CHECK(Reader::for_fights(150).attack(board, at("A2")));
}

TEST_CASE("Benson's algorithm proves two eyes, and nothing less") {
  const auto is_proved = [](std::string_view rows, std::string_view vertex, Suicide suicide) {
    return unconditional_area(diagram(rows).board(), Color::black, suicide)[at(vertex)];
  };
  CHECK(is_proved(".X.X./XXXX./.....", "B3", Suicide::never));
  CHECK(is_proved("o.X.X/XXXXX/...../.....", "A4", Suicide::never));
  CHECK_FALSE(is_proved(".X.X./XXXX./...../.....", "C1", Suicide::never));
  CHECK_FALSE(is_proved("...XO/XXXXO/OOOOO/...../.....", "A4", Suicide::never));
  CHECK_FALSE(is_proved(".X.XO/XXXOO/OOOO./...../.....", "A4", Suicide::never));

  // White's stone in the middle makes the space an eye, unless White can take it away again.
  constexpr std::string_view kStoneInTheMiddle =
      "XXXXXXX/X...X.X/X.O.XXX/X...XOO/XXXXXO./OOOOOO./.......";
  CHECK(is_proved(kStoneInTheMiddle, "A7", Suicide::never));
  CHECK_FALSE(is_proved(kStoneInTheMiddle, "A7", Suicide::groups));
}

}  // namespace
}  // namespace ponnuki
