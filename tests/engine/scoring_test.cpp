#include "support/session.hpp"

namespace ponnuki {
namespace {

constexpr std::string_view kWallWithDeadStone = "..XO./..XO./..XO./..XO./o.XO.";
constexpr std::string_view kSeki = "OOXOO/.OXO./OOXOO/OOXOO/O.X.O";

std::string final_score(std::string_view rules, std::string_view rows, std::string_view more = "") {
  Session session{fmt::format("--rules {} --komi 0.5", rules)};
  session.set_up(rows);
  return session(fmt::format("{};final_score", more));
}

TEST_CASE("a finished game is counted before any search, with or without the passes") {
  CHECK(final_score("chinese", kWall) == "B+4.5");
  CHECK(final_score("chinese", kWall, "komi 5") == "0");
  CHECK(final_score("chinese", kWallWithDeadStone, "play b pass;play w pass") == "B+4.5");
  CHECK(final_score("japanese", kWallWithDeadStone, "play b pass;play w pass") == "B+5.5");
  CHECK(final_score("tromp-taylor", kWallWithDeadStone, "play b pass;play w pass") == "W+6.5");
}

TEST_CASE("a seki lives, and its eyes count only by area") {
  CHECK(final_score("japanese", kSeki) == "W+0.5");
  CHECK(final_score("chinese", kSeki) == "W+13.5");
  Session session;
  session.set_up(kSeki);
  CHECK(session("final_status_list dead").empty());
  CHECK(session("final_status C3") == "seki");
  CHECK(session("final_status B1") == "dame");
}

TEST_CASE("handicap stones are compensated by the rules") {
  for (const auto& [rules, expected] : {std::pair{"chinese", "B+2.5"},
                                        {"aga", "B+3.5"},
                                        {"new-zealand", "B+4.5"},
                                        {"japanese", "B+4.5"}}) {
    Session session{fmt::format("--size 5 --komi 0.5 --rules {}", rules)};
    session("set_free_handicap C1 C2;gogui-play_sequence b C3 b C4 b C5 w D1 w D2 w D3 w D4 w D5");
    CHECK(session("final_score") == expected);
    CHECK(session("genmove b") != "resign");
  }
}

TEST_CASE("the dead stones are the same every time, at any level and after any search") {
  for (const char* options : {"--level 1", "--playouts 1", "--seed 7"}) {
    Session session{options};
    session.set_up(kWallWithDeadStone);
    for (int round = 0; round < 3; ++round) {
      CHECK(session("genmove b;undo;final_status_list dead") == "A1");
    }
  }
}

TEST_CASE("a connection that filling the neutral points will force is not territory") {
  Session session{"--rules japanese --komi 0"};
  session.set_up("..XO.../XXXOOOO/..XO.../..XOOOO/XXXXO../.XXOOOO/.X.X.O.");
  CHECK(session("final_status C1") == "dame");
  CHECK(session("final_score") == "W+1");
  CHECK(has(session("ponnuki-explain_score"), "must be filled"));
  CHECK(session("kgs-rules chinese;final_status C1") == "black_territory");
}

TEST_CASE("an unfinished game gets an estimate") {
  Session session{"--size 9"};
  CHECK(session("final_score").starts_with("W+"));
  CHECK(session("fixed_handicap 9;final_score").starts_with("B+"));
  CHECK(has(session("clear_board;play b E5;ponnuki-explain_score"), "Estimate"));
}

TEST_CASE("late in a game too, the estimate agrees with the search") {
  for (const int move : {45, 48, 50, 52, 54}) {
    Session session;
    session(fmt::format("loadsgf {}/docs/sample-game.sgf {}", PONNUKI_SOURCE_DIR, move));
    const Color color = session.engine.game().to_move();
    const Score searched = lead_of(color, session.engine.analyse({.color = color}).best().lead);
    const Score estimate = session.engine.reckoning().black_lead();
    CHECK_MESSAGE(std::abs((estimate - searched).points()) < 3, move);
  }
}

TEST_CASE("a mark overrides the judgement until the position changes") {
  Session session{"--komi 0.5"};
  session.set_up(kWallWithDeadStone);
  CHECK(session("ponnuki-mark A1 alive;final_score") == "W+6.5");
  CHECK(session("play b pass;final_status A1") == "alive");
  CHECK(session("ponnuki-mark A1 dead;ponnuki-mark D3 dead;final_score") == "B+24.5");
  CHECK(session("play b B3;final_score") == "B+4.5");
  CHECK(session("ponnuki-mark E3 dead") == "? there is no stone at E3");
  CHECK(has(session("kgs-rules punigo;ponnuki-mark A1 dead"), "no stone is removed"));
}

TEST_CASE("the count is explained under any rules, and both ways under AGA") {
  Session session{"--size 5 --komi 0.5"};
  session(
      "gogui-play_sequence b C1 w D1 b C2 w D2 b C3 w D3 b C4 w D4 b C5 w D5 b pass w A1 b pass w "
      "pass");
  const std::string sheet = session("ponnuki-explain_score aga");
  CHECK(has(sheet, " 1 o b X O w 1"));
  CHECK(has(sheet, "Both counts agree: B+4.5"));
  CHECK(has(session("ponnuki-explain_score japanese"), "Black wins by 5.5 points"));
  CHECK(session("final_score") == "B+4.5");
}

TEST_CASE("the result goes to the log once when the game ends") {
  Session session{"--komi 0.5"};
  session.set_up(kWall);
  session("play b pass;play w pass");
  session.engine.idle({});
  session.engine.idle({});
  CHECK(session.log == "Game over. Black wins by 4.5 points (B+4.5).\n");
}

}  // namespace
}  // namespace ponnuki
