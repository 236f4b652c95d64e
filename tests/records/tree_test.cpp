#include "base/error.hpp"
#include "loaded.hpp"
#include "records/reader.hpp"
#include "records/record.hpp"
#include "records/update.hpp"
#include "records/writer.hpp"
#include "support/fixtures.hpp"

namespace ponnuki::sgf {
namespace {

std::string on_one_line(std::string text) {
  std::erase(text, '\n');
  return text;
}

TEST_CASE("every game, variation and property comes out as it went in") {
  for (const std::string text :
       {"(;FF[4]XX[a][b]C[x\\]y\\\\];B[aa](;W[bb];B[cc])(;W[dd](;B[ee])(;B[ff])))(;GM[3];B[e2e4])",
        "(;PB[\x95\x5C]PW[\x83\x5D\x95\x5C]C[\xB0\x5D\xB0\xA1];B[aa])", "(;PB[a]PB[b];;;B[])",
        "(;)"}) {
    CHECK(on_one_line(to_text(read_collection(text))) == text);
  }
  CHECK(on_one_line(to_text(read_collection("\xEF\xBB\xBF(;CA[GBK]C[\xC3\xA9])"))) ==
        "(;CA[UTF-8]C[\xC3\xA9])");
}

TEST_CASE("depth costs no stack in writing either") {
  std::string forks = "(;";
  for (int node = 1; node < kMaxDepth; ++node) forks += "(;)(;";
  const Collection games = read_collection(forks);
  CHECK(std::ranges::count(to_text(games), ';') == 2 * kMaxDepth - 1);
}

TEST_CASE("a bracket or a backslash in a comment loses no move without a word") {
  for (const std::string comment :
       {"kim [3d]: hi :) ok", "a [b] c [d] e", "smile :] ok", "[x]", "(see [1]) more"}) {
    const std::string text = "(;SZ[9];B[aa]\nC[" + comment + "];W[bb];B[cc])";
    const Loaded loaded{text};
    CHECK_MESSAGE(loaded.record.moves().size() == 3, comment);
    CHECK(has(loaded.warnings, "line 2: a ']' in C is not escaped"));
    const Tree tree = read_collection(to_text(read_collection(text))).front();
    CHECK(unescaped(tree[tree.main_line()[1]].value("C")) == comment);
  }
  CHECK(
      has(Loaded{"(;SZ[9];B[aa]\nC[in C:\\go\\];W[bb];B[cc])"}.warnings, "line 2: C runs on past"));
  for (const std::string text :
       {"(;C[a [b];B[aa];W[bb])", "(;C[kim [3d\\]: hi];B[aa];W[bb])",
        "(;B[aa]] junk, ;W[bb])\n[signed]", "(;C[[a\\] B[c\\]];B[aa];W[bb])"}) {
    const Loaded loaded{text};
    CHECK_MESSAGE(loaded.record.moves().size() == 2, text);
    CHECK_MESSAGE(loaded.warnings.empty(), text);
  }
}

TEST_CASE("a smiley and a web page are no game") {
  for (const std::string prose : {"Nice game (;-) here:\n", "(;-) ", "Well (;) ", "f(a[0]) "}) {
    CHECK_MESSAGE(Loaded{prose + "(;SZ[9];B[aa];W[bb])"}.record.moves().size() == 2, prose);
  }
  CHECK_THROWS_WITH_AS(read_record("<html><script>f(a[0]);for(;i[0];){}</script></html>"),
                       "line 1: a web page, and no SGF game", InputError);
}

TEST_CASE("a file with no game in it is refused") {
  for (const std::string text :
       {"<p>Sign in (a[1]) to download this game.</p>", "(a[1])", "See (B[1]) and (;c[2]).",
        "for(;A[0];) {}", "(; nothing here", "{\"error\": \"(code[404])\"}"}) {
    CHECK_THROWS_WITH_AS(read_record(text),
                         "line 1: no SGF game, which starts with (; nor one in GIB, NGF or UGF",
                         InputError);
  }
  CHECK(Loaded{"Sign in (a[1]) for: (sz[9];b[aa])"}.record.moves().size() == 1);
}

TEST_CASE("moves after a stray parenthesis are read") {
  for (const std::string stray : {")", "))", ")\r\n"}) {
    const std::string text = "(;SZ[9];B[ee];W[cf]" + stray + ";B[ec];W[dc])";
    const Loaded loaded{text};
    CHECK(loaded.record.moves().size() == 4);
    CHECK(loaded.warnings == "line 1: moves follow a ')'; they are read as the rest of the game");
    CHECK(on_one_line(to_text(read_collection(text))) == "(;SZ[9];B[ee];W[cf];B[ec];W[dc])");
  }
  CHECK(has(Loaded{"(;B[aa](;W[bb]);W[cc])"}.warnings, "as a variation"));
  const Loaded rootless{"(;SZ[9];B[aa]);SZ[9]\n;B[aa])"};
  CHECK(rootless.record.moves().size() == 1);
  CHECK(rootless.warnings == "line 2: moves outside a game's parentheses are not played");
}

TEST_CASE("text outside the parentheses is kept") {
  const std::string text = "Watch the cut (twice).\n(;B[aa])\nNext:\n(;B[bb])\nTen problems.\n";
  CHECK(to_text(read_collection(text)) == text);
  CHECK(to_text(read_collection("\r\n(;B[aa]))\r\n\x1A")) == "(;B[aa])\n");
}

TEST_CASE("damage in a variation does not keep the main line from loading") {
  CHECK(Loaded{"(;B[aa](;W[bb])(;W[cc]C[cut o"}.record.moves().size() == 2);
}

TEST_CASE("no game of a collection vanishes in the one before it") {
  std::string warnings;
  const Log log{[&](LogLevel, const std::string& line) { warnings += line; }};
  CHECK(read_collection("(;GM[1];B[aa]\n(;GM[1];B[bb])(;PB[x];B[cc])", log).size() == 3);
  CHECK(warnings == "line 2: a game begins, though the last one lacks its ')'");
  CHECK(read_collection("(;C[\x95\x5C];B[aa])(;B[bb])").size() == 2);
  CHECK(read_collection("(;SZ[9](;SZ[9];B[aa])(;SZ[9];B[bb]))").size() == 1);
}

TEST_CASE("stones that are listed with commas are all set up") {
  const Game game = replay(Loaded{"(;SZ[5]AB[aa, bb,cc:cd,][ee])"}.record, kChinese);
  CHECK(to_string(game.board().all(Cell::black)) == "A5 B4 C3 C2 E1");
  CHECK_THROWS_WITH_AS(read_record("(;SZ[5]\nAB[aa,zz])"), "line 2: AB 'zz' is not on the board",
                       InputError);
}

TEST_CASE("a handicap without stones") {
  const Loaded loaded{"(;SZ[9]HA[2];W[gg];B[cc])"};
  const Game game = replay(loaded.record, kChinese);
  CHECK(to_string(game.board().all(Cell::black)) == "C7 G7 C3");
  CHECK(game.handicap() == 2);
  CHECK(has(loaded.warnings, "usual points"));
  for (const std::string text : {"(;SZ[9]HA[2];B[ee];W[cc])", "(;SZ[9]HA[2];W[cg])"}) {
    CHECK(has(Loaded{text}.warnings, "HA[2] is taken as 0"));
  }
}

// The record after some moves are taken back and others played.
std::string updated(const std::string& text, int undos, std::string_view moves) {
  Tree tree = read_collection(text).front();
  Game game = replay(read_record(tree), kChinese);
  for (; undos > 0; --undos) game.undo();
  play(game, moves);
  update(tree, game, "");
  const Game again = replay(read_record(tree), kChinese);
  CHECK(again.board() == game.board());
  CHECK(again.move_count() == game.move_count());
  CHECK(again.to_move() == game.to_move());
  return on_one_line(to_text(tree));
}

TEST_CASE("a variation that becomes the main line does not change the game's facts") {
  CHECK(updated("(;C[x](;B[aa])(;GM[2]SZ[9]KM[3]B[bb]))", 1, "b B18") ==
        "(;C[x]SZ[19]GM[1]RU[Chinese]KM[7.5](;GM[2]SZ[9]B[bb])(;B[aa]))");
  CHECK(has(updated("(;SZ[]KM[](;SZ[9]KM[3]B[aa]))", 1, "b B2"), "(;SZ[9]KM[3.0]"));
}

TEST_CASE("a saved record's HA puts no stones on the board that the game does not have") {
  CHECK_FALSE(has(updated("(;SZ[9]HA[2];B[dd])", 1, ""), "HA[2]"));
  const std::string played_stones = "(;SZ[9]HA[2];B[cc];B[gg])";
  CHECK_FALSE(has(updated(played_stones, 2, ""), "HA[2]"));
  CHECK(has(updated(played_stones, 0, "E5"), "HA[2]"));

  Game game = replay(read_record(played_stones), kChinese);
  CHECK(read_record(write_record(game, {})).handicap == 2);
  game.undo();
  game.undo();
  CHECK(replay(read_record(write_record(game, {})), kChinese).board().stone_count() == 0);
}

TEST_CASE("the game on the board becomes the main line of its record, which loses nothing") {
  const std::string root = "(;SZ[5]KM[7.5]RU[Chinese]PB[Ann]";
  const std::string moves = ";B[aa]C[one](;W[bb]C[two])(;W[cc]C[other]))";
  const std::string text = root + "RE[B+3]" + moves;
  CHECK(updated(text, 0, "") == text);
  CHECK(updated(text, 0, "b E1") == root + ";B[aa]C[one](;W[bb]C[two];B[ee])(;W[cc]C[other]))");
  CHECK(updated(text, 1, "w C3") == root + ";B[aa]C[one](;W[cc]C[other])(;W[bb]C[two]))");
  CHECK(updated(text, 1, "") == root + ";B[aa]C[one](;)(;W[bb]C[two])(;W[cc]C[other]))");
  CHECK(updated(root + "B[aa];W[bb])", 2, "b E1") == root + "(;B[ee])(;B[aa];W[bb]))");
  CHECK(updated(root + ";C[x];AB[aa];W[bb];AE[aa];B[cc])", 0, "") ==
        root + ";C[x];AB[aa];W[bb];AE[aa];B[cc])");
  CHECK(has(updated("(;SZ[9]RU[House];B[gg])", 0, ""), "RU[House]"));
  CHECK(has(updated("(;SZ[9]HA[2];W[gg])", 0, ""), "AB[cg][gc]"));
}

}  // namespace
}  // namespace ponnuki::sgf
