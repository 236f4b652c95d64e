// Whole engines, from command to reply. The decisions themselves are tested in tests/player.

#include "board/move_effects.hpp"
#include "support/session.hpp"

namespace ponnuki {
namespace {

constexpr std::string_view kWithDame = "..XOO../XXX.OOO/..X.O../..XXO../XXXXOOO/..XXXO./..XXOO.";

// Black's moves up to its first pass, while White only passes.
int moves_before_passing(Session& session, std::string_view command) {
  int moves = 0;
  while (session(fmt::format("play w pass;{} b", command)) != "pass") REQUIRE(++moves < 40);
  return moves;
}

TEST_CASE("a finished game is passed, by winner and loser and at any level") {
  for (const std::string_view options :
       {"--rules japanese", "--rules chinese", "--level 1", "--player flat", "--komi 5"}) {
    for (const std::string_view rows : {kWall, std::string_view{"OOXOO/.OXO./OOXOO/OOXOO/O.X.O"}}) {
      Session session{fmt::format("--komi 0.5 {}", options)};
      session.set_up(rows);
      CHECK_MESSAGE(session("play w pass;genmove b") == "pass", options);
      CHECK_MESSAGE(session("undo;undo;play b pass;genmove w") == "pass", options);
    }
  }
}

std::string load(std::string_view name) {
  return fmt::format("loadsgf {}/tests/games/{}.sgf", PONNUKI_SOURCE_DIR, name);
}

TEST_CASE("no level passes while a group is being killed, or in the opening of a handicap game") {
  for (const char* options : {"--level 1", "--level 5", "--level 8", ""}) {
    for (const char* record : {"pass-under-attack", "handicap-early-pass"}) {
      const std::string reply = Session{options}(load(record) + ";genmove w");
      CHECK_MESSAGE((reply != "pass" && reply != "resign"), record, " ", options);
    }
  }
}

TEST_CASE("a pass is searched by itself, so two weaknesses are not left to be used together") {
  CHECK(Session{"--playouts 100"}(load("two-weaknesses") + ";genmove b") != "pass");
}

TEST_CASE("a hint saves a group even in a lost game, and counts a board as it stands") {
  CHECK(Session{}(load("gives-up-a-group") + " 50;ponnuki-hint").starts_with("B9\n"));
  CHECK(has(Session{}(load("punigo-early-pass") + ";ponnuki-hint w"), "White wins by 17"));
}

TEST_CASE("an unsettled group is shown with its vital point") {
  const std::string picture = Session{}(load("straight-three") + ";ponnuki-group_status");
  CHECK(has(picture, "\nSQUARE A2 "));
  CHECK(has(picture, "\nCIRCLE B1\n"));
}

TEST_CASE("a seki that the invader needs another move for is prevented") {
  for (const char* options : {"--rules chinese", "--rules japanese --level 3"}) {
    Session session{fmt::format("--komi 30.5 {}", options)};
    session.set_up(".X.X.OXXX/OOOOOOXXX/XXXXXXXXX/XXXXXXXXX/X.X.XXXXX");
    CHECK(session("final_status_list seki").empty());
    CHECK(session("genmove w") == "C5");
  }
}

TEST_CASE("a half-empty board is nobody's territory") {
  CHECK(has(Session{"--size 9"}("fixed_handicap 4;ponnuki-explain_score"), "Estimate"));
}

TEST_CASE("a small board is not given up in the opening") {
  for (const char* opening :
       {"boardsize 5;play b B2", "boardsize 6;play b C3", "boardsize 4;play b B2"}) {
    CHECK(Session{"--level 3"}(fmt::format("{};genmove w", opening)) != "pass");
  }
}

TEST_CASE("a gentle level does not pass on a half-empty board against scattered stones") {
  Session session{"--size 9 --level 1"};
  for (const std::string& vertex : split("C3 G8 F3 J1 E7 C4 H1 A4 J2 F2 G6 J7 G4 A1 "
                                         "D4 J6 B6 H2 H3 J8 E6 A9 J3 D9 F8 B9 H7 E4")) {
    session(fmt::format("play {} {}", name(session.engine.game().to_move()), vertex));
  }
  CHECK(session("genmove b") != "pass");
}

TEST_CASE("neutral points are taken where they count") {
  for (const auto& [rules, moves] : {std::pair{"chinese", 2}, {"japanese", 0}}) {
    Session session{fmt::format("--komi 0.5 --rules {}", rules)};
    session.set_up(kWithDame);
    CHECK(moves_before_passing(session, "genmove") == moves);
  }
}

// Black and White share three liberties, and need only two.
constexpr std::string_view kRoomySeki =
    "OXX.OOX../OXX.OOX../OXX.OOXXX/OXXXOOX../OOOOXXX../..OOX..../..OOXXXXX/OOOOOOXXX/..O..OX..";

TEST_CASE("a seki's spare liberty is taken by either side, at any strength, and only once") {
  for (const char* options : {"", "--level 1", "--level 6", "--player flat", "--rules aga",
                              "--rules ing", "--rules new-zealand", "--rules tromp-taylor"}) {
    for (const char* command : {"genmove b", "play w pass;genmove b", "play b pass;genmove w"}) {
      CAPTURE(std::string{options});
      CAPTURE(std::string{command});
      Session session{fmt::format("--komi 6.5 --playouts 50 {}", options)};
      session.set_up(kRoomySeki);
      REQUIRE(has("D7 D8 D9", session(command)));
      session.play_out(10);
      CHECK(session("final_score") == (has(command, "genmove b") ? "B+0.5" : "W+1.5"));
    }
  }
}

TEST_CASE("under stone scoring too, the spare liberty is taken and the seki kept") {
  Session session{"--rules punigo --resign 0 --playouts 50"};
  session.set_up(kRoomySeki);
  session.play_out(100);
  const Board& board = session.engine.game().board();
  CHECK(board.liberties(board.chain(at("B9"))).size() == 2);
  CHECK(board.liberties(board.chain(at("E9"))).size() == 2);
}

TEST_CASE("a pass in the middle of a game leaves a level as it was") {
  Session session{"--level 5"};
  session(fmt::format("loadsgf {}/docs/sample-game.sgf 31", PONNUKI_SOURCE_DIR));
  session("play b pass;play w J1");
  CHECK(session.engine.decide({}).analysis->new_visits ==
        strength_of(rank_of_level(5), session.engine.game().size()).visits);
  CHECK(session("komi 90;genmove b") == "resign");
}

TEST_CASE(
    "dead stones are captured when the rules or the controller ask, unless that costs points") {
  struct Case {
    std::string_view rules;
    std::string_view command;
    std::string_view corner;
  };
  for (const Case& test : {Case{"chinese", "genmove", "white"},
                           {"chinese", "kgs-genmove_cleanup", "empty"},
                           {"tromp-taylor", "genmove", "empty"},
                           {"japanese", "kgs-genmove_cleanup", "white"}}) {
    Session session{fmt::format("--komi 0.5 --rules {}", test.rules)};
    session.set_up("..XO./..XO./..XO./..XO./o.XO.");
    moves_before_passing(session, test.command);
    CHECK_MESSAGE(session("color A1") == test.corner, test.rules);
  }
}

TEST_CASE("play that is resumed under area rules captures the dead stones") {
  Session session{"--komi 0.5"};
  session.set_up(kWall);
  session("play b pass;play w pass;play w A1");
  moves_before_passing(session, "genmove");
  CHECK(session("captures black") == "1");
}

TEST_CASE("under stone scoring both sides fill down to two eyes") {
  for (const std::string_view options :
       {"--seed 1", "--seed 3", "--seed 4", "--level 1", "--level 1 --seed 4"}) {
    Session session{fmt::format("--rules punigo --resign 0 {}", options)};
    session.set_up("...XO../...XO../...XO../...XO../...XO../...XO../...XO..");
    session.play_out(150);
    CHECK(session("final_score") == "B+7");
    CHECK(session.engine.game().board().all(Cell::empty).size() == 4);
  }
}

TEST_CASE("a pass is not answered by a pass that loses a game which can be won") {
  Session session{"--komi 0.5 --playouts 1000"};
  session.set_up("...OX../OOOOX../XXXXX../XXXXXXX/OOOOOOO/......./.O...O.");
  CHECK(session("play w pass;genmove b") == "B7");
}

TEST_CASE("self-play ends by two passes under every rule set") {
  for (const Rules& rules : kRuleSets) {
    Session session{fmt::format("--size 6 --resign 0 --playouts 60 --rules {}", rules.name)};
    session.play_out(300);
    CHECK_MESSAGE(session.engine.game().is_over(), rules.name);
  }
}

TEST_CASE("the weakest level finishes its games, and a lost player gives no stones away") {
  for (const std::string_view options : {"--level 1", "--komi 200 --playouts 50"}) {
    Session session{fmt::format("--size 9 --resign 0 {}", options)};
    while (!session.engine.game().is_over()) {
      const FastBoard before{session.engine.game(), session.engine.game().to_move()};
      const Point move = at(session(fmt::format("genmove {}", name(before.to_move()))));
      REQUIRE((move.is_pass() || is_sensible(before, move)));
      REQUIRE(session.engine.game().move_count() < 150);
    }
  }
}

TEST_CASE("the weakest level sees a large group in atari") {
  for (int seed = 0; seed < 10; ++seed) {
    Session session{fmt::format("--size 9 --level 1 --seed {}", seed)};
    session("gogui-play_sequence b D5 b E5 b F5 w D6 w E6 w F6 w D4 w E4 w C5 b H6 w F4");
    CHECK(session("genmove b") == "G5");
  }
}

TEST_CASE("a clearly lost game is resigned, but never in the opening") {
  CHECK(Session{"--size 9 --komi 60"}("genmove b") != "resign");
  Session session{"--komi 50"};
  session.set_up("......./..XO.../..XO.../..XO.../..XO.../..XO.../.XXOO..");
  CHECK(session("genmove b") == "resign");
  CHECK(has(session("printsgf"), "RE[W+R]"));
}

TEST_CASE("a move that would repeat the position is never generated") {
  for (int seed = 0; seed < 5; ++seed) {
    Session session{fmt::format("--size 4 --resign 0 --seed {}", seed)};
    session("gogui-play_sequence b B1 b C2 b D1 w A2 w B2 b A1 w C1");
    CHECK(session("genmove b") != "B1");
  }
}

}  // namespace
}  // namespace ponnuki
