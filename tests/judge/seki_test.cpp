#include "judge/seki.hpp"

#include "judge/life.hpp"
#include "support/scripted.hpp"

namespace ponnuki {
namespace {

std::string seki_in(std::string_view rows) {
  const Board board = diagram(rows).board();
  Evidence evidence{drawn_evidence(rows).ownership};
  mark_seki(board, judge_life(board, kChinese, evidence), evidence);
  Points found = board.size().points();
  std::erase_if(found, [&](Point point) { return !evidence.seki[point]; });
  return to_string(found);
}

TEST_CASE("living groups without two eyes that share their liberties are in seki") {
  CHECK(seki_in("wOX.OXb/OOX.OXX/wOXXOXb/OOOOXXX") == "C4 D4 E4 C3 D3 E3 C2 D2 E2");
  CHECK(seki_in("wOXbX.OwOXb/OOXXXXOOOXX/wOOOOOXXXXb") == "C3 E3 F3 G3 J3 C2 D2 E2 F2 G2 H2 J2");
}

TEST_CASE("a neutral point beside a group with eyes, or stones joined to one, makes no seki") {
  CHECK(seki_in("bX.Ow/XXXOO/bX.Ow").empty());
  CHECK(seki_in("bXX.OOw/XX.X.OO/bXX.O.O/XXXX.Ow").empty());
  CHECK(seki_in("......./..X.O../.......").empty());
}

}  // namespace
}  // namespace ponnuki
