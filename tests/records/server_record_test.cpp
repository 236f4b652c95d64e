#include <boost/algorithm/string/replace.hpp>

#include "base/error.hpp"
#include "loaded.hpp"

namespace ponnuki::sgf {
namespace {

constexpr std::string_view kGib =
    "\\HS\n"
    "\\[GAMEWHITENAME=otter (3K)\\]\n"
    "\\[GAMEBLACKNAME=\xBF\xD6\xB0\xA1\xB8\xAE (3\xB1\xDE)\\]\n"
    "\\[GAMEINFOMAIN=GBKIND:3,GTIME:300-20-3,GRLT:4,ZIPSU:0,DUM:0,GONGJE:65,TCNT:5,AUSZ:0\\]\n"
    "\\[GAMETAG=S0,R0,D0,G65,W4,Z0,T20-3-300,\t\tC2021:03:04:18:30\\]\n"
    "\\HE\n\\GS\n2 1 0\n6 0 &4\nINI 0 1 0 &4 \n"
    "STO 0 2 1 15 3 \nSTO 0 3 2 3 15 \nSTO 0 4 1 16 15 \nSTO 0 5 2 2 3 \nSTO 0 6 1 13 16 \n\\GE\n";

constexpr std::string_view kNgf =
    "Friendly game\n19\notter       2D*\nheron       1K*\nexample\n2\n0\n0\n20210304 [18:30]\n5\n"
    "White wins by  resign!\n4\nPMABWQQQQ\nPMACBEEEE\nPMADWODDO\nPMAEBRGGR\n";

constexpr std::string_view kUgf =
    "[Header]\nVer=UGF3,200\nLang=SJIS\nCrypt=0,PLAIN_UGF_FILE,READ_WRITE\n"
    "Title=2021,Club night,\nDate=2021/03/04,18:30:00,2021/03/04,19:00:00\nRule=JPN\nSize=19\n"
    "Hdcp=0,6.50\nWinner=W,1.50\nMoves=0\nCoordinateType=IGS\n"
    "PlayerB=\x90\xC2\x8D\xEB,3k,,\nPlayerW=otter,3k,,otter@example.org\n"
    "[Data]\nQP,B1,1,0\nDD,W1,2,0\nPC,B1,3,0\nCP,W1,4,0\nYA,B1,5,0\n";

std::string with(std::string_view text, std::string_view part, std::string_view instead) {
  REQUIRE(has(text, part));
  return boost::replace_all_copy(std::string{text}, part, instead);
}

std::string root_text(const std::string& text) { return to_text(Loaded{text}.tree[kRoot]); }

std::string first_stones(const Loaded& loaded) {
  return to_string(replay(loaded.record, kChinese, 1).board().all(Cell::black));
}

TEST_CASE("Tygem's GIB") {
  const Loaded loaded{std::string{kGib}};
  CHECK(loaded.moves() == "B Q16, W D4, B R4, W C16, B O3");
  CHECK(loaded.record.size == BoardSize::square(19));
  CHECK(loaded.record.komi == Score{6.5});
  CHECK(loaded.record.rules == parse_rules("korean"));
  CHECK(loaded.text_of("PB") == "왜가리");
  CHECK(loaded.text_of("BR") == "3급");
  CHECK(has(to_text(loaded.tree), "PW[otter]WR[3K]RE[W+R]DT[2021-03-04]"));
  CHECK(loaded.warnings.empty());

  CHECK(root_text(with(kGib, "GAMEINFOMAIN", "OTHER")) == to_text(loaded.tree[kRoot]));
  CHECK(Loaded{with(kGib, "GRLT:4,ZIPSU:0", "GRLT:0,ZIPSU:115")}.record.result == "B+11.5");
  CHECK(Loaded{with(kGib, "GRLT:4", "GRLT:7")}.record.result == "B+T");
  CHECK(Loaded{with(kGib, "GRLT:4", "GRLT:255")}.record.result.empty());
  CHECK(has(Loaded{with(kGib, "STO 0 3 2 3 15", "SKI 0 3")}.moves(), "B Q16, W pass, B R4"));
  CHECK(first_stones(Loaded{with(kGib, "INI 0 1 0", "INI 0 1 3")}) == "D16 Q16 D4");
}

TEST_CASE("WBaduk's NGF") {
  const Loaded loaded{std::string{kNgf}};
  CHECK(loaded.moves() == "W Q4, B D16, W O17, B R14");
  CHECK(first_stones(loaded) == "Q16 D4");
  CHECK(has(to_text(loaded.tree),
            "SZ[19]RU[Korean]KM[0]HA[2]PB[heron]BR[1K*]PW[otter]WR[2D*]RE[W+R]DT[2021-03-04]"));
  CHECK(loaded.warnings.empty());

  CHECK(Loaded{with(kNgf, "2\n0\n0\n", "0\n0\n6\n")}.record.komi == Score{6.5});
  CHECK(Loaded{with(kNgf, "by  resign", "by 12.5")}.record.result == "W+12.5");
  CHECK(Loaded{with(kNgf, "wins by  resign", "loses on time")}.record.result == "B+T");
  CHECK(Loaded{with(kNgf, "BEEEE", "BAAAA")}.moves() == "W Q4, B pass, W O17, B R14");
  for (const std::string_view text : {"Friendly game", "example", "White wins by  resign!"}) {
    CHECK(first_stones(Loaded{with(kNgf, text, "")}) == "Q16 D4");
  }
  CHECK(first_stones(Loaded{std::string{kNgf.substr(0, kNgf.find("PM"))}}) == "Q16 D4");

  const Loaded older{
      "GICup\nGIotter 1D\nGIheron "
      "5D\nGI\nGI\nGI2006-9-5\nGI9\nGI0\nGI0\nGI6\nGI1\nPMABBFFFF\nGI1\n"};
  CHECK(older.moves() == "B E5");
  CHECK(has(to_text(older.tree), "KM[6.5]PB[heron]BR[5D]PW[otter]WR[1D]DT[2006-09-05]"));
}

TEST_CASE("Pandanet's UGF") {
  const Loaded loaded{std::string{kUgf}};
  CHECK(loaded.moves() == "B R16, W D4, B Q3, W C16, B pass");
  CHECK(loaded.text_of("PB") == "青鷺");
  CHECK(has(to_text(loaded.tree), "SZ[19]RU[Japanese]KM[6.5]"));
  CHECK(has(to_text(loaded.tree), "PW[otter]WR[3k]RE[W+1.5]DT[2021-03-04]EV[2021, Club night]\n"));
  CHECK(loaded.warnings.empty());

  const Loaded handicap{with(kUgf, "[Data]\n", "[Data]\nJJ,B1,0,0\nAB,B2,0,0\n")};
  CHECK(first_stones(handicap) == "K10 A2");
  CHECK(Loaded{with(kUgf, "6.50", "-5.50")}.record.komi == Score{-5.5});
  CHECK(Loaded{with(kUgf, "W,1.50", "W,C")}.record.result == "W+");
  CHECK(Loaded{with(kUgf, "=IGS", "=")}.moves().starts_with("B R4, W D16"));

  const Loaded review{std::string{kUgf} +
                      "[ReviewNode]\nNODE,1,0,0,0\n  VARIATION,\n[ReviewComment]\n.Comment,2\n"
                      "otter [3k]: DD,W1,2,0\nwas next\n.Comment,99\nelsewhere\n"};
  CHECK(review.moves() == loaded.moves());
  CHECK(has(to_text(review.tree), ";B[qd]C[otter [3k\\]: DD,W1,2,0\nwas next]\n"));
  CHECK(review.warnings == "line 23: variations and their comments are left out");
}

TEST_CASE("a server's record is the same however it was saved") {
  for (const std::string_view text : {kGib, kNgf, kUgf}) {
    const std::string clean = to_text(Loaded{std::string{text}}.tree);
    for (const std::string& saved :
         {with(text, "\n", "\r\n"), with(text, "\n", "\r"), with(text, "\n", " \t\r\r\n"),
          "\n" + with(text, "\n", "\n\n"), std::string{trim(text)}, std::string{text} + '\x1A'}) {
      const Loaded loaded{saved};
      CHECK(to_text(loaded.tree) == clean);
      CHECK(loaded.warnings.empty());
    }
    const Loaded original{std::string{text}};
    const std::string unicode = to_utf8(text, fact(original.tree, "CA")).text;
    for (const std::string& body : {unicode, std::string{text}}) {
      const Loaded marked{std::string{kByteOrderMark} + body};
      CHECK(marked.moves() == original.moves());
      CHECK(marked.text_of("PB") == original.text_of("PB"));
    }
  }
}

TEST_CASE("a name stays a name, whatever its bytes") {
  constexpr std::string_view kName = "\xBF\xD6\xB0\xA1\xB8\xAE (3\xB1\xDE)";
  const Loaded chinese{with(kGib, kName, "\xB0\x5D[a]\xB1\x5C(2\xB6\xCE)")};
  CHECK(Loaded{to_text(chinese.tree)}.text_of("PB") == "癩[a]盶");
  for (const std::string_view name : {"a];B[aa", "\xB0];B[aa", "\xB0\xA1];B[aa", "a\\"}) {
    const Loaded loaded{with(kGib, kName, name)};
    CHECK(Loaded{to_text(loaded.tree)}.moves() == "B Q16, W D4, B R4, W C16, B O3");
  }
}

// The refusal, or else the warnings.
std::string complaint(const std::string& text) {
  try {
    const Loaded loaded{text};
    replay(loaded.record, kChinese);
    return loaded.warnings;
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST_CASE("a damaged record of a server gets a message with its line") {
  const auto cut = [](std::string_view text, std::string_view before) {
    return std::string{text.substr(0, text.find(before))};
  };
  const std::pair<std::string, std::string_view> cases[]{
      {with(kGib, "3 15", "3 19"), "line 12: the row must be a whole number from 0 to 18"},
      {with(kGib, "3 15", "15 3"), "line 12: move 2, White Q16, is onto a stone"},
      {with(kGib, "STO 0 3", "ST? 0 3"), "line 13: move 3 stands where move 2 should"},
      {with(kGib, "GONGJE:65", "GONGJE:x"), "line 4: the komi must be"},
      {with(kGib, "INI 0 1 0", "INI 0 1 10"), "line 10: the handicap must be"},
      {cut(kGib, " 2 3 \n"), "line 14: 'STO 0 5 2' is cut short"},
      {cut(kGib, "STO 0 5"), "line 13: the file ends without \\GE"},
      {cut(kGib, "\\HE"), "line 5: the file ends before its game"},
      {with(kNgf, "\n19\n", "\n99\n"), "line 2: the board size must be"},
      {with(kNgf, "PMACB", "PMACX"), "line 14: 'PMACXEEEE' is not a move"},
      {with(kNgf, "PMABW", "?MABW"), "line 13: '?MABWQQQQ' is not a move"},
      {with(kNgf, "0\n0\n", "0\nsix\n"), "line 8: the komi must be a number, not 'six'"},
      {cut(kNgf, "PMAD"), "line 12: the header tells of 4 moves, but the file has 2"},
      {cut(kNgf, "White"), "line 10: the header ends before its 12 lines"},
      {cut(kNgf, "\n2\n"), "line 5: the header ends before its 12 lines"},
      {with(kUgf, "Crypt=0", "Crypt=1"), "line 4: the moves are scrambled"},
      {with(kUgf, "DD,W1", "D,W1"), "line 17: 'D,W1,2,0' is not a move"},
      {with(kUgf, "DD,W1,2,0\n", ""), "line 17: move 3 stands where move 2 should"},
      {with(kUgf, "Size=19", "Size=x"), "line 8: the board size must be"},
      {cut(kUgf, "[Data]"), "line 14: the file ends before its [Data]"}};
  for (const auto& [text, message] : cases) {
    CHECK(complaint(text).substr(0, message.size()) == message);
  }
}

}  // namespace
}  // namespace ponnuki::sgf
