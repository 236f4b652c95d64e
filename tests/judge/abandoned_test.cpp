#include "judge/abandoned.hpp"

#include "support/scripted.hpp"

namespace ponnuki {
namespace {

// All of Black's stones have this safety, and White's are sure to live.
std::string abandoned(std::string_view rows, float safety) {
  const Board board = diagram(rows).board();
  Evidence evidence = drawn_evidence(rows);
  for (const Point point : board.all(Cell::black)) evidence.ownership.black[point] = safety;
  return to_string(in_reading_order(abandoned_stones(board, evidence)));
}

TEST_CASE("doubtful stones without eyes, in wide ground that nobody played in, were given up") {
  constexpr std::string_view kInWideGround = "....OO/.XX.OO/....OO/OOOOOO/O.O.OO/OOOOOO";
  CHECK(abandoned(kInWideGround, 0.3F) == "B5 C5");
  CHECK(abandoned(kInWideGround, 0.9F).empty());
  // With eyes, behind a finished border, and on a half-empty board.
  CHECK(abandoned(".X.X.O/XXXX.O/.....O/OOOOOO/O.O.OO/OOOOOO", 0.3F).empty());
  CHECK(abandoned("XXX.OO/XXX.OO/OOOOOO/OOOOOO/O.O.OO/OOOOOO", 0.3F).empty());
  CHECK(abandoned("....O./.XX.O./....O./OOOOO./....../......", 0.3F).empty());
}

}  // namespace
}  // namespace ponnuki
