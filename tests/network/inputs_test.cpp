#include "network/inputs.hpp"

#include "network/rank.hpp"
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

TEST_CASE("chains that one move cannot cut apart are a group, with its liberties") {
  const auto are_joined = [](std::string_view rows, std::string_view one, std::string_view other) {
    const FastBoard board{diagram(rows), Color::black};
    const Groups groups{board};
    return groups.head(at(one)) == groups.head(at(other));
  };
  CHECK(are_joined("...../.X.../..X../.....", "B3", "C2"));
  CHECK(!are_joined("...../.XO../..X../.....", "B3", "C2"));
  CHECK(are_joined("...../.XO../..X../.X...", "B3", "C2"));
  CHECK(are_joined("...../.X.X./.X.X./.....", "B3", "D3"));
  CHECK(!are_joined("...../.X.X./...../.....", "B3", "D3"));
  CHECK(!are_joined("...../.X.../..O../.....", "B3", "C2"));
  const Game diagonal = diagram("...../.X.../..X../....X");
  CHECK(points_in(Plane::six_group_liberties_or_more, diagonal, Color::black) == "B3 C2");
}

TEST_CASE("an empty point knows who surrounds its region, and how large that is") {
  const Game game = diagram(".X.O..../.X.O....");
  CHECK(points_in(Plane::own_region, game, Color::black) == "A2 A1");
  CHECK(points_in(Plane::own_region, game, Color::white) == "E2 F2 G2 H2 E1 F1 G1 H1");
  CHECK(points_in(Plane::six_points_or_fewer, game, Color::white) == "A2 C2 A1 C1");
}

TEST_CASE("a rank is read however it is usually written") {
  for (const std::string_view text : {"12k", "12 kyu", " 12K "}) {
    CHECK(to_rank(text) == Rank::kyu(12));
  }
  CHECK(to_rank("1 Dan")->steps() == Rank::kyu(1).steps() + 1);
  for (const std::string_view text : {"", "k", "0k", "31k", "10d", "12", "3p"}) {
    CHECK(!to_rank(text));
  }
}

}  // namespace
}  // namespace ponnuki
