#include "network/inputs.hpp"

#include "support/fixtures.hpp"

namespace ponnuki {
namespace {

// The points that are set in this plane.
std::string points_in(Plane plane, const Game& game, Color to_move) {
  InputEncoder encoder;
  const NetworkInputs& inputs = encoder.encode({game, to_move}, game.rules(), false);
  Points points = game.size().points();
  std::erase_if(points, [&](Point point) { return !inputs.has(point, plane); });
  return to_string(points);
}

TEST_CASE("a ladder is read across the board, for either side to move") {
  Game game{BoardSize::square(19)};
  play(game, "b B3 C2 D2 w C3");
  CHECK(points_in(Plane::starts_ladder, game, Color::black) == "C4");
  CHECK(points_in(Plane::lost_in_ladder, game, Color::white) == "C3");
  play(game, "b C4");
  CHECK(points_in(Plane::lost_in_ladder, game, Color::white) == "C3");
  CHECK(points_in(Plane::escapes_ladder, game, Color::white).empty());
  play(game, "w R17");
  CHECK(points_in(Plane::lost_in_ladder, game, Color::black).empty());
  CHECK(points_in(Plane::escapes_ladder, game, Color::white) == "D3");
}

TEST_CASE("the planes are from the view of the side to move") {
  Game game = diagram(".XO../XO.O./.XO..", "japanese");
  play(game, "b C2");
  CHECK(points_in(Plane::ko, game, Color::white) == "B2");
  CHECK(points_in(Plane::last_move, game, Color::white) == "C2");
  CHECK(points_in(Plane::own_stone, game, Color::white) == "C3 D2 C1");
  CHECK(points_in(Plane::own_suicide, game, Color::white) == "A3 A1");
  CHECK(points_in(Plane::enemy_suicide, game, Color::black) == "A3 A1");
  CHECK(points_in(Plane::territory_scoring, game, Color::black) == to_string(game.size().points()));
  CHECK(points_in(Plane::stone_scoring, game, Color::black).empty());
}

TEST_CASE("stones know their chain by its first point") {
  InputEncoder encoder;
  const Game game = diagram(".XO./XXO.");
  const NetworkInputs& inputs = encoder.encode({game, Color::black}, game.rules(), false);
  CHECK(std::vector<int>(inputs.chains.begin(), inputs.chains.end()) ==
        std::vector{0, 1, 2, 3, 1, 1, 2, 7});
}

}  // namespace
}  // namespace ponnuki
