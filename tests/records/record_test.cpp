#include "records/record.hpp"

#include "base/error.hpp"
#include "records/reader.hpp"
#include "records/writer.hpp"
#include "rules/handicap.hpp"
#include "support/fixtures.hpp"

namespace ponnuki::sgf {
namespace {

Game load(const std::string& text, std::optional<int> stop = {}) {
  const Record record = read_record(text);
  return replay(record, record.rules.value_or(kChinese), stop);
}

// "9x9 komi 6.5 moves 2 black: A9 / B8"
std::string gist(const Game& game) {
  return fmt::format("{} komi {} moves {} {}: {} / {}", to_string(game.size()),
                     to_string(game.komi()), game.move_count(), name(game.to_move()),
                     to_string(game.board().all(Cell::black)),
                     to_string(game.board().all(Cell::white)));
}

std::string refusal(const std::string& text) {
  try {
    load(text);
  } catch (const InputError& error) {
    return error.what();
  }
  return "loaded";
}

std::string as_utf16(std::string_view ascii, bool big_endian) {
  std::string bytes;
  for (const char c : ascii) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

TEST_CASE("the same game, as different programs save it") {
  const std::string clean = "(;SZ[9]KM[6.5];B[aa];W[bb])";
  const std::vector<std::string> variants{
      clean,
      "(;SiZe[9]KoMi[6.500000]CoPyright[x];Black[aa];White[bb])",
      "(;sz[9]km[6,5];b[AA];w[BB])",
      "From: a mailing list (really)\n\n" + clean,
      "(SZ[9]KM[6.5];B[aa];W[bb])",
      "(;SZ[9]KM[6.5];B[aa];W[bb]",
      "( \r\n; SZ [ 9 ]\r\n\r\nKM[ 6.5 ]\r\n;B[aa]\r\n;W[bb]\r\n)\r\n",
      "\xEF\xBB\xBF" + clean,
      "\xFF\xFE" + as_utf16(clean, false),
      "\xFE\xFF" + as_utf16(clean, true),
      as_utf16(clean, false),
      "(;SZ[9]KM[6.5](;B[aa](;W[bb])(;W[cc]))(;B[dd]))(;SZ[19];B[ee])",
      "(;SZ[9]KM[6.5]B[aa];W[bb];)",
      "(;SZ[9]KM[325];B[aa];W[bb])",
      "(;SZ[9]KM[650];B[aa];W[bb])",
      R"((;C[a \] (;B[cc\]) \\]SZ[9]KM[6.5];B[aa];W[bb]))",
      "(;PB[Jos\xC3\xA9]SZ[9]KM[6.5];B[aa];W[bb])",
      "(;PB[Jos\xE9]SZ[9]KM[6.5];B[aa];W[bb])",   // Latin-1
      "(;PB[\x95\x5C]SZ[9]KM[6.5];B[aa];W[bb])",  // Shift_JIS
      "(;CA[Shift_JIS]PB[\xB1]PW[\x83\x5D\x95\x5C]SZ[9]KM[6.5];B[aa];W[bb])",
      "(;CA[UTF-8]PB[\xB0\x5D\xB0\xA1]PW[\xB1\x5C]SZ[9]KM[6.5];B[aa];W[bb])",  // GBK
      "(;CA[EUC-KR]PB[\xC0\xCC\xBC\xBC]SZ[9]KM[6.5];B[aa];W[bb])",
  };
  for (const std::string& text : variants) {
    CHECK_MESSAGE(gist(load(text)) == "9x9 komi 6.5 moves 2 black: A9 / B8", text);
  }
}

TEST_CASE("sizes, passes and setup") {
  CHECK(gist(load("(;B[tt];W[])")) == "19x19 komi 7.5 moves 2 black:  / ");
  CHECK(gist(load("(;SZ[21]KM[375];B[tt])")) == "21x21 komi 7.5 moves 1 white: U2 / ");
  CHECK(gist(load("(;SZ[4:2]RU[Japanese];B[db])")) == "4x2 komi 6.5 moves 1 white: D1 / ");
  CHECK(gist(load("(;AB[aa:bb]SZ[3];AE[ba]AW[cc]PL[W])")) ==
        "3x3 komi 7.5 moves 0 white: A3 A2 B2 / C1");
  CHECK(gist(load("(;SZ[3]AB[aa,cc]AW[])")) == "3x3 komi 7.5 moves 0 black: A3 C1 / ");
  CHECK(gist(load("(;SZ[3];B[aa];AW[aa];B[bb])")) == "3x3 komi 7.5 moves 2 white: B2 / A3");
}

TEST_CASE("a handicap in the root, in a later node, or as moves") {
  for (const char* text : {"(;SZ[9]HA[2]AB[cg][gc];W[ee])", "(;SZ[9]HA[2];AB[cg][gc];W[ee])",
                           "(;SZ[9]HA[2];B[cg];B[gc];W[ee])", "(;SZ[9]HA[2]AB[cg];B[gc];W[ee])"}) {
    CHECK(load(text).handicap() == 2);
    CHECK(load(text).board().all(Cell::black).size() == 2);
  }
  CHECK(load("(;SZ[9]HA[2]AB[cg][gc])").to_move() == Color::white);
  CHECK(load("(;SZ[9]HA[1];B[cg];W[ee])").handicap() == 0);
  CHECK(load("(;SZ[9]AB[cg][gc];W[ee])").handicap() == 0);
}

TEST_CASE("a record can be stopped before a move, whose player is then to move") {
  const std::string text = "(;SZ[3];B[aa];W[bb];W[cc])";
  CHECK(gist(load(text, 1)) == "3x3 komi 7.5 moves 0 black:  / ");
  CHECK(gist(load(text, 3)) == "3x3 komi 7.5 moves 2 white: A3 / B2");
  CHECK(load(text, 99).move_count() == 3);
}

TEST_CASE("a move that the rules forbid is loaded with a warning") {
  std::string warnings;
  const Log log{[&](LogLevel, const std::string& text) { warnings += text; }};
  const Game game = replay(read_record("(;SZ[3]AW[ba][ab]\n;B[aa])"), kChinese, {}, log);
  CHECK(game.captures_by(Color::white) == 1);
  CHECK(has(warnings, "line 2: move 1, Black A3, is a suicide"));
}

TEST_CASE("a bad record is refused with its cause and line") {
  CHECK(has(refusal(""), "empty"));
  CHECK(has(refusal("hello"), "no SGF game"));
  CHECK(has(refusal({"\x7f"
                     "ELF\0\1(;B[aa])",
                     14}),
            "binary"));
  CHECK(refusal("(;SZ[9]\n;B[a") == "line 2: the file ends inside a value");
  CHECK(refusal("(;SZ[9]\r\n\r\n;B[jj])") == "line 3: B 'jj' is not on the board");
  CHECK(refusal("(;SZ[9];B[aa]\n;W[aa])") == "line 2: move 2, White A9, is onto a stone");
  CHECK(has(refusal("(;SZ[26])"), "board size"));
  CHECK(has(refusal("(;GM[3])"), "another game"));
}

TEST_CASE("depth costs no stack, and a line of play has a limit") {
  std::string nested;
  for (int node = 0; node < kMaxDepth; ++node) nested += "(;B[]";
  CHECK(std::ssize(read_record(nested).events) == kMaxDepth);
  CHECK(has(refusal(nested + ";"), "250,000 nodes"));
}

TEST_CASE("the longest game can be saved and loaded") {
  Game game{BoardSize::square(2)};
  while (game.move_count() < Game::kMaxMoves) {
    game.play({Color::black, kPass});
    game.set_up({}, Color::black);
  }
  CHECK(load(write_record(game, {})).steps() == game.steps());
}

TEST_CASE("text is escaped") {
  const std::string text = write_record(Game{BoardSize::square(9)}, {"", {"a]b\\", "c\n\nd"}, ""});
  CHECK(has(text, R"(PB[a\]b\\]PW[c  d])"));
}

TEST_CASE("saving and loading gives the same game") {
  Random random{4};
  for (int round = 0; round < 200; ++round) {
    const BoardSize size{1 + random.below(round % 4 == 0 ? 25 : 8),
                         1 + random.below(round % 4 == 0 ? 25 : 8)};
    Rules rules = kRuleSets[round % kRuleSets.size()];
    if (round % 5 == 0) rules.suicide = Suicide::always;
    Game game{size, rules};
    if (round % 3 == 0) game.set_komi(Score{(random.below(4000) - 2000) / 4.0});
    if (size.area() > 9 && round % 2 == 0) {
      game.place_handicap(free_handicap(size, 2 + random.below(4)));
    }
    const Points points = size.points();
    for (int turn = random.below(80); turn > 0; --turn) {
      const Move move{kColors[random.below(2)], points[random.below(size.area())]};
      if (game.move_count() > 0 && random.below(12) == 0) {
        game.set_up(std::array{Placement{move.point, static_cast<Cell>(random.below(3))}},
                    move.color);
      } else {
        game.play(game.is_legal(move) ? move : Move{move.color, kPass});
      }
    }
    if (round % 7 == 0) game.resign(Color::white);
    const std::optional<Result> result = game.uncounted_result();
    const Game loaded = load(write_record(game, {result ? to_string(*result) : "", {}, ""}));
    REQUIRE(gist(loaded) == gist(game));
    REQUIRE(loaded.steps() == game.steps());
    REQUIRE(loaded.rules() == game.rules());
    REQUIRE(loaded.handicap() == game.handicap());
    REQUIRE(loaded.uncounted_result() == result);
  }
}

}  // namespace
}  // namespace ponnuki::sgf
