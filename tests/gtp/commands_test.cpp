#include "base/files.hpp"
#include "support/session.hpp"

namespace ponnuki::gtp {
namespace {

TEST_CASE("failures have GTP's exact texts, and the reason goes to the log") {
  Session session{"--size 9"};
  CHECK(session("boardsize 26") == "? unacceptable size");
  CHECK(session("undo") == "? cannot undo");
  CHECK(session("fixed_handicap 10") == "? invalid number of stones");
  CHECK(session("set_free_handicap D4 D4") == "? bad vertex list");
  CHECK(session("set_free_handicap D4 pass") == "? bad vertex list");
  CHECK(session("play b D4;play w D4") == "? illegal move");
  CHECK(has(session.log, "occupied"));
  CHECK(session("play w T19") == "? illegal move");
  CHECK(session("fixed_handicap 2") == "? board not empty");
  CHECK(session("loadsgf no-such.sgf") == "? cannot load file");
}

TEST_CASE("a refused sequence leaves a resignation standing") {
  Session session{"--size 5"};
  CHECK(session("play b C3;play w resign;gogui-play_sequence w B2 b B2") == "? illegal move");
  CHECK(has(session("printsgf"), "RE[B+R]"));
}

TEST_CASE("a command is known in any case, and a pass is no corner of a rectangle") {
  Session session;
  CHECK(session("known_command NAME") == "true");
  CHECK(session("lz-genmove_analyze b 1 avoid b pass:B2 1").starts_with('?'));
}

TEST_CASE("komi and rules outlast the board, and undo leaves the handicap") {
  Session session;
  CHECK(session("komi 3;kgs-rules aga;boardsize 9;clear_board;get_komi") == "3");
  CHECK(has(session("kata-get-rules"), "SITUATIONAL"));
  CHECK(session("fixed_handicap 2;play w E5;undo;undo") == "? cannot undo");
  CHECK(session("list_stones black") == "G7 C3");
}

TEST_CASE("--lenient plays what the rules forbid, but not onto a stone") {
  Session session{"--lenient --size 3"};
  CHECK(session("play w A2;play w B1;is_legal b A1") == "0");
  CHECK(session("play b A1;captures white") == "1");
  CHECK(session("play b A2") == "? illegal move");
}

TEST_CASE("a handicap that arrives as moves is counted like one that was placed") {
  const std::string rest =
      ";gogui-play_sequence w D1 b C1 w D2 b C5 w D3 b pass w D4 b pass w D5 b pass w "
      "pass;final_score";
  for (const auto& [rules, score] : {std::pair{"aga", "B+2.5"},
                                     {"aga --scoring territory", "B+2.5"},
                                     {"chinese", "B+1.5"},
                                     {"new-zealand", "B+4.5"}}) {
    for (const char* start : {"play b C2;play b C3;play b C4", "set_free_handicap C2 C3 C4"}) {
      Session session{fmt::format("--size 5 --komi 0.5 --rules {}", rules)};
      CHECK_MESSAGE(session(start + rest) == score, rules, ": ", start);
      CHECK(has(session.raw("printsgf"), "HA[3]"));
    }
  }
}

TEST_CASE("a played handicap leaves the komi alone, and a diagram or a pass is none") {
  Session session;
  CHECK(session("play b D4;play b Q16;play b D16;get_handicap") == "3");
  CHECK(session("get_komi") == "7.5");
  CHECK(session("undo;get_handicap") == "2");
  CHECK(session("play w C3;play w C4;get_handicap") == "0");
  CHECK(session("undo;play b C4;play b C5;get_handicap") == "0");
  CHECK(session("clear_board;gogui-play_sequence b D4 w pass b Q16;get_handicap") == "0");
  CHECK(session("clear_board;gogui-setup b D4 b Q16;get_handicap") == "0");
}

TEST_CASE("where no stone is removed, neither a guess nor an old mark decides what a pass wins") {
  Session session{"--komi 4.5"};
  session.set_up("..XO../..XO.X/..XO../..XO../..XOOO/..XO..");
  session("play w pass;kgs-rules tromp-taylor");
  CHECK(session("final_score") == "B+4.5");
  CHECK(session.engine.judgement().count().black_lead() == Score{4.5});
  session("kgs-rules chinese;ponnuki-mark D3 dead;kgs-rules tromp-taylor");
  CHECK_FALSE(session.engine.judgement().is_doomed(at("D3")));
}

TEST_CASE("every board size can be played on") {
  Session session{"--playouts 1"};
  for (int side = 1; side <= kMaxSide; ++side) {
    CHECK(to_point(session(fmt::format("boardsize {};genmove b", side))));
    CHECK(to_point(session(fmt::format("rectangular_boardsize {} 2;genmove w", side))));
  }
}

TEST_CASE("showboard has coordinates, star points, the last move, prisoners and rules") {
  CHECK(Session{"--size 7"}
            .raw("showboard")
            .starts_with("= \n   A B C D E F G\n 7 . . . . . . . 7\n"));
  const std::string board = Session{"--size 7"}("play b D3;showboard");
  CHECK(has(board, " 3 . . +(X)+ . . 3"));
  CHECK(has(board, "Black (X) has taken 0"));
  CHECK(has(board, "Rules: chinese. Komi: 7.5."));
}

TEST_CASE("KataGo's rules go out and come back") {
  for (const Rules& rules : kRuleSets) {
    const std::string json = Session{fmt::format("--rules {}", rules.name)}("kata-get-rules");
    CHECK(Session{}("kata-set-rules " + json + ";kata-get-rules") == json);
  }
}

TEST_CASE("the names of kata-set-rules mean what they do to KataGo 1.16") {
  // friendlyPassOk, hasButton, ko, scoring, suicide, tax and whiteHandicapBonus.
  for (const auto& [names, values] :
       {std::pair{"chinese Chinese", "true false SIMPLE AREA false NONE N"},
        {"chinese-kgs chinese_ogs", "true false POSITIONAL AREA false NONE N"},
        {"japanese korean", "false false SIMPLE TERRITORY false SEKI 0"},
        {"aga bga french", "true false SITUATIONAL AREA false NONE N-1"},
        {"new-zealand new_zealand nz", "true false SITUATIONAL AREA true NONE 0"},
        {"ing goe", "true false POSITIONAL AREA true NONE 0"},
        {"tromp-taylor", "false false POSITIONAL AREA true NONE 0"},
        {"stone-scoring ancient-area", "true false SIMPLE AREA false ALL 0"}}) {
    for (const std::string& name : split(names)) {
      const std::string json = Session{}("kata-set-rules " + name + ";kata-get-rules");
      const auto value = [](const std::string& pair) { return split(pair, ":\"}").back(); };
      CHECK_MESSAGE(join(split(json, ","), " ", value) == values, name);
    }
  }
  Session session{"--size 3"};
  CHECK(session("kata-set-rules nz;play w A2;play w B1;is_legal b A1") == "0");
  CHECK(has(session("kgs-rules chinese;kata-get-rules"), "POSITIONAL"));
  CHECK(session("kata-set-rules aga-button") == "? button Go is not supported");
}

TEST_CASE("a record's rules last for that game, unless the user chose some") {
  const TemporaryFolder folder;
  const std::string path = folder.write("my game 2.sgf", "(;SZ[9]RU[Japanese];B[ee];W[cc];B[gg])");
  Session session;
  CHECK(session("loadsgf " + path + " 3") == "black");
  CHECK(session("query_boardsize") == "9");
  CHECK(session("get_komi") == "6.5");
  CHECK(session("undo;list_stones white").empty());
  CHECK(session("clear_board;get_komi") == "7.5");
  CHECK(Session{"--rules ing"}("loadsgf \"" + path + "\";get_komi") == "8");
}

TEST_CASE("the last word on komi counts, whether a command's or a record's") {
  const TemporaryFolder folder;
  Session session;
  CHECK(session("komi 3;loadsgf " + folder.write("a.sgf", "(;KM[0.5])") + ";get_komi") == "0.5");
  CHECK(session("ponnuki-param komi 3;get_komi") == "3");
}

TEST_CASE("a file that cannot be loaded or written leaves everything as it was") {
  const TemporaryFolder folder;
  Session session{"--size 9"};
  const std::string record = session("play b E5;play w resign;printsgf");
  CHECK(has(record, "RE[B+R]"));
  CHECK(session("loadsgf " + folder.write("bad.sgf", "(;SZ[5]KM[1];B[aa]\n;W[aa])")) ==
        "? cannot load file");
  CHECK(has(session.log, "line 2"));
  CHECK(session("loadsgf " + folder.path("")) == "? cannot load file");
  CHECK(session("printsgf " + folder.path("none/game.sgf")).starts_with("? cannot write"));
  session("printsgf " + folder.path("bad.sgf"));
  CHECK(read_file(folder.path("bad.sgf")) == record + '\n');
}

TEST_CASE("regression commands play nothing, repeat, print PASS and never resign") {
  Session session{"--size 9"};
  const std::string move = session("reg_genmove b");
  CHECK(session("genmove b;undo;reg_genmove b") == move);
  CHECK(session("restricted_genmove b A1 E5") == "E5");
  session.set_up(kWall);
  CHECK(session("komi 50;gg_genmove b 7") == "PASS");
  CHECK(session("restricted_genmove b A1") == "A1");
}

// Runs an analysis command for a number of playouts, and returns its lines.
std::vector<std::string> analyse(std::string_view command) {
  std::stop_source more_input;
  int ticks = 0;
  Session session{"--size 5", [&] {
                    if (++ticks == 200) more_input.request_stop();
                    return Seconds{ticks * 0.01};
                  }};
  return split_lines(session.raw(command, {more_input.get_token(), {}}));
}

TEST_CASE("analysis streams in each dialect until more input comes") {
  for (const char* command : {"lz-analyze W 50", "lz-analyze 50", "lz-analyze b interval 50"}) {
    const std::vector<std::string> lines = analyse(command);
    REQUIRE(lines.size() >= 5);
    CHECK(lines.front() == "=");
    CHECK(lines[1].starts_with("info move "));
    CHECK_FALSE(has(lines[1], "."));
    CHECK(lines.back().empty());
  }
  const std::vector<std::string> lines = analyse("3 kata-analyze b 50 maxmoves 1 ownership true");
  CHECK(lines.front() == "=3");
  CHECK(has(lines[1], " winrate 0."));
  CHECK(split(lines[1].substr(lines[1].find("ownership"))).size() == 26);
}

TEST_CASE("analysis keeps to allowed moves and away from avoided ones") {
  CHECK_FALSE(has(analyse("lz-analyze b 50 avoid b C3,B2:B4 1")[2], "move C3"));
  const std::string line = analyse("kata-analyze 50 allow b A1 1 allow w E5 2")[2];
  CHECK(has(line, "pv A1 E5"));
  CHECK(line.rfind("info") == 0);
}

TEST_CASE("genmove_analyze ends with its move") {
  const std::vector<std::string> lines = analyse("kata-genmove_analyze b ownership true");
  REQUIRE(lines.size() == 4);
  REQUIRE(lines[2].starts_with("play "));
  CHECK(has(lines[1], fmt::format("info move {} visits", lines[2].substr(5))));
}

TEST_CASE("each of GoGui's analyze commands works") {
  const TemporaryFolder folder;
  Session session{"--live-graphics"};
  session.set_up("...../..XO./..XO./..XO./o.XO.");
  for (const std::string& entry : split(session("gogui-analyze_commands"), "\n")) {
    const std::vector<std::string> fields = split(entry, "/");
    REQUIRE(fields.size() == 3);
    std::vector<std::string> words = split(fields[2]);
    std::ranges::replace(words, std::string{"%m"}, "b");
    std::ranges::replace(words, std::string{"%p"}, "A1");
    std::ranges::replace(words, std::string{"%w"}, folder.path("review.sgf"));
    CHECK_MESSAGE(session.raw(join(words, " ")).starts_with("= "), entry);
  }
}

TEST_CASE("the level changes between moves, and a hint ignores it") {
  Session session{"--level 1 --komi 0.5 --playouts 1000"};
  session.set_up("...OX../OOOOX../XXXXX../XXXXXXX/OOOOOOO/......./.O...O.");
  CHECK(session("ponnuki-hint b").starts_with("B7\nBlack should play B7."));
  CHECK(session("ponnuki-level 4;ponnuki-level") == "4");
  CHECK(has(session("ponnuki-param level full;ponnuki-param"), "] level full\n"));
}

TEST_CASE("as GoGui's ruler it gives the legal moves and the result") {
  CHECK(Session{}("known_command gogui-rules_board") == "false");
  Session session{"--gogui-ruler --rules punigo --size 2"};
  CHECK(session("play b A1;gogui-rules_board") == ". .\nX .");
  CHECK(session("gogui-rules_board_size") == "2");
  CHECK(session("gogui-rules_legal_moves") == "A2 B2 B1 pass");
  CHECK(session("play w pass;play b pass;gogui-rules_legal_moves").empty());
  CHECK(session("gogui-rules_final_result") == "Black wins by 1 point (B+1)");
}

}  // namespace
}  // namespace ponnuki::gtp
