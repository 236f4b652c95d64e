#include "board/dead_shapes.hpp"
#include "board/move_effects.hpp"
#include "playout/playout_scorer.hpp"
#include "support/fixtures.hpp"

namespace ponnuki {
namespace {

// The points of a shape drawn in the middle of a large board.
EyeSpace shape_of(std::string_view rows) {
  EyeSpace shape;
  for (const Point point : diagram(rows).board().all(Cell::black)) {
    shape.push_back(point.shifted(1, 1));
  }
  return shape;
}

Score lead_after_playout(const Game& game, std::uint64_t seed) {
  Playout playout{FastBoard{game, Color::black}};
  Random random{seed};
  playout.finish(random);
  return PlayoutScorer{game}.black_lead(playout, 0);
}

TEST_CASE("dead shapes have their vital points") {
  const BoardSize size = BoardSize::square(9);
  CHECK(vital_point(shape_of("XXX"), size) == at("C2"));
  CHECK(vital_point(shape_of(".X./XXX"), size) == at("C2"));
  CHECK(vital_point(shape_of("XX./XXX"), size) == at("C2"));
  CHECK(vital_point(shape_of("XX./XXX/.X."), size) == at("C3"));
  CHECK(is_dead_shape(shape_of("XX/XX"), size));
  for (const char* living : {"XXXX", "X../XXX", "XXX/XXX", "X.X/XXX", ".X../XXXX"}) {
    CHECK_FALSE(is_dead_shape(shape_of(living), size));
  }
}

TEST_CASE("playouts make only sensible moves, and end when none is left") {
  Random random{6};
  for (const BoardSize size : {BoardSize{1, 1}, {2, 2}, {7, 1}, {9, 9}, {25, 25}}) {
    Playout playout{FastBoard{Board{size}, Color::black}};
    for (int turn = 0; turn < 3 * size.area(); ++turn) {
      const FastBoard& board = playout.board();
      const Point move = playout.draw(random);
      const auto is_fine = [&](Point point) { return is_sensible(board, point); };
      if (move.is_pass()) {
        REQUIRE(std::ranges::none_of(board.empties(), is_fine));
      } else {
        REQUIRE((board[move] == Cell::empty && is_fine(move)));
      }
      playout.play(move);
    }
  }
}

TEST_CASE("playouts leave a seki standing, and count its eyes by the rules") {
  for (const auto& [rules, lead] : {std::pair{"chinese", -13}, {"japanese", 0}, {"punigo", -11}}) {
    Game game = diagram("OOXOO/.OXO./OOXOO/OOXOO/O.X.O", rules);
    game.set_komi(Score{0});
    for (int seed = 0; seed < 20; ++seed) CHECK(lead_after_playout(game, seed) == Score{lead});
  }
}

TEST_CASE("playouts count prisoners, the group tax and the handicap") {
  const std::string_view rows = ".X.XO.O/XXXXOOO/o.XXO.O/XXXXOOO";
  const auto lead = [&](std::string_view rules, int handicap) {
    Game game = diagram(rows, rules);
    game.set_komi(Score{0});
    game.set_handicap(handicap);
    return lead_after_playout(game, 1);
  };
  CHECK(lead("chinese", 0) == Score{4});
  CHECK(lead("chinese", 3) == Score{1});
  CHECK(lead("aga", 3) == Score{2});
  CHECK(lead("japanese", 0) == Score{3});
  CHECK(lead("punigo", 0) == Score{4});
}

}  // namespace
}  // namespace ponnuki
