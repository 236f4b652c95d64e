#include "support/session.hpp"

namespace ponnuki::gtp {
namespace {

TEST_CASE("the game so far is told as GNU Go tells it") {
  Session session{"--size 9"};
  CHECK(session("get_handicap") == "0");
  CHECK(session("last_move") == "? no previous move known");
  CHECK(session("fixed_handicap 3;get_handicap") == "3");
  CHECK(session("play w E5;play b pass;move_history") == "black PASS\nwhite E5");
  CHECK(session("undo 0;last_move") == "white E5");
}

TEST_CASE("an estimate has GNU Go's bounds, which are White's lead") {
  Session session{"--komi 0.5"};
  session.set_up(kWall);
  CHECK(session("estimate_score") == "B+4.5 (upper bound: -4.5, lower: -4.5)");
  CHECK(session("komi 7.5;estimate_score") == "W+2.5 (upper bound: 2.5, lower: 2.5)");
}

TEST_CASE("top moves come in pairs of a legal move and a falling value") {
  Session session{"--size 9"};
  const std::vector<std::string> words = split(session("play b E5;top_moves_white"));
  REQUIRE(words.size() >= 4);
  REQUIRE(words.size() <= 20);
  REQUIRE(words.size() % 2 == 0);
  for (std::size_t pair = 0; pair < words.size(); pair += 2) {
    CHECK(session("is_legal w " + words[pair]) == "1");
    if (pair > 0) CHECK(to_real(words[pair + 1]) <= to_real(words[pair - 1]));
  }
}

TEST_CASE("as GNU Go, komi starts at 0, and is 5.5 or 0.5 in a record that has none") {
  const TemporaryFolder folder;
  const std::string even = "loadsgf " + folder.write("even.sgf", "(;SZ[9];B[ee])");
  const std::string odds = "loadsgf " + folder.write("odds.sgf", "(;SZ[9]HA[2]AB[cg][gc];W[ee])");
  Session session{"--client gnugo"};
  CHECK(session("get_komi") == "0");
  CHECK(session(even + ";get_komi") == "5.5");
  CHECK(session(odds + ";get_komi") == "0.5");
  CHECK(session("loadsgf " + folder.write("first.sgf", "(;HA[1];B[ee])") + ";get_komi") == "0.5");
  CHECK(session("komi 3;" + even + ";get_komi") == "3");
}

TEST_CASE("dragon_stones without a vertex lists every group") {
  Session session;
  session.set_up(kWall);
  CHECK(session("dragon_stones") == "C5 C4 C3 C2 C1\nD5 D4 D3 D2 D1");
}

TEST_CASE("level uses our ladder, and takes 0 as 1") {
  Session session;
  CHECK(session("level 7;ponnuki-level") == "7");
  CHECK(session("level 0;ponnuki-level") == "1");
}

TEST_CASE("a free handicap on a small board takes inner points") {
  for (const int side : {5, 6, 7}) {
    Session session{fmt::format("--size {}", side)};
    const std::vector<std::string> stones = split(session("place_free_handicap 4"));
    CHECK(stones.size() == 4);
    for (const std::string& stone : stones) CHECK(BoardSize::square(side).line(at(stone)) > 1);
  }
}

}  // namespace
}  // namespace ponnuki::gtp
