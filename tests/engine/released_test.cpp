// The files in tests/released were written by or for a release, and must never be changed.

#include "base/files.hpp"
#include "records/reader.hpp"
#include "report/annotation.hpp"
#include "support/session.hpp"

namespace ponnuki {
namespace {

TEST_CASE("a record of the first release opens whole") {
  constexpr auto kPath = PONNUKI_SOURCE_DIR "/tests/released/game.sgf";
  Session session;
  REQUIRE(session.raw(fmt::format("loadsgf {}", kPath)).starts_with('='));
  const Game& game = session.engine.game();
  CHECK(game.size() == BoardSize{9, 7});
  CHECK(to_string(game.rules()) == "aga, ko=simple");
  CHECK(game.komi() == Score{2.5});
  CHECK(game.handicap() == 2);
  CHECK(game.move_count() == 4);
  CHECK(session("list_stones black") == "G5 C3 F3 A1");
  CHECK(session("list_stones white") == "E4 D3");
}

TEST_CASE("a review of the second release opens whole, and can be taken out of its record") {
  constexpr auto kPath = PONNUKI_SOURCE_DIR "/tests/released/review.sgf";
  Session session;
  REQUIRE(session.raw(fmt::format("loadsgf {}", kPath)).starts_with('='));
  CHECK(session.engine.game().move_count() == 61);
  sgf::Collection games = session.engine.whole_record();
  CHECK(to_text(games) == read_file(kPath));
  remove_annotations(games.front());
  CHECK(to_text(games) == to_text(sgf::read_collection(
                              read_file(PONNUKI_SOURCE_DIR "/tests/released/before-review.sgf"))));
}

TEST_CASE("a config file of the first release means the same") {
  const Settings settings =
      parse_command_line({"--config", PONNUKI_SOURCE_DIR "/tests/released/ponnuki.conf"});
  CHECK(to_string(settings.rules_or(kChinese)) == "punigo, ko=simple");
  CHECK(settings.size == BoardSize{9, 13});
  CHECK(settings.komi == Score{1.5});
  CHECK(settings.level == 2);
  CHECK(settings.playouts == 500);
  CHECK(settings.player == PlayerKind::flat);
  CHECK(settings.resign_below == 0.1);
  CHECK((settings.lenient && settings.ponder));
}

}  // namespace
}  // namespace ponnuki
