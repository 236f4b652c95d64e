#include "support/session.hpp"

namespace ponnuki {
namespace {

TEST_CASE("a Pandanet game is counted by territory, unless the user chose rules") {
  const TemporaryFolder folder;
  const std::string path = folder.write(
      "game.sgf",
      "(;US[Brought to you by IGS PANDANET]SZ[9]KM[6.500000];B[ee];W[fe];B[ef];W[ff];B[ed];W[fd]"
      ";B[eg];W[fg];B[ec];W[fc];B[eh];W[fh];B[eb];W[fb];B[ei];W[fi];B[ea];W[fa];B[cg];W[];B[cc];W[]"
      ";B[be];W[];B[];W[])");
  CHECK(Session{}(fmt::format("loadsgf {}; final_score", path)) == "W+0.5");
  CHECK(Session{"--rules chinese"}(fmt::format("loadsgf {}; final_score", path)) == "B+2.5");
}

TEST_CASE("a server's record is known by its content, and is saved as SGF") {
  const TemporaryFolder folder;
  for (const std::string_view name : {"game.gib", "GAME.GIB", "download"}) {
    const std::string path = folder.write(
        name, "\\HS\n\\[GAMEBLACKNAME=ann (2D)\\]\n\\HE\n\\GS\nSTO 0 2 1 15 3\n\\GE\n");
    Session session;
    CHECK(session(fmt::format("loadsgf {}; play w D4; list_stones black", path)) == "Q16");
    CHECK(has(to_text(session.engine.whole_record()), "PB[ann]BR[2D]"));
  }
}

}  // namespace
}  // namespace ponnuki
