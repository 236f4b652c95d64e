#include "loaded.hpp"
#include "records/undos.hpp"
#include "records/update.hpp"
#include "records/writer.hpp"

namespace ponnuki::sgf {
namespace {

TEST_CASE("komi, as people and servers write it") {
  for (const std::string facts : {"KM[6½]", "KM[6目半]", "KM[6 1/2]", "KO[6.5]", "KM[6.5 points]",
                                  "CA[Shift_JIS]KM[6\x96\xDA\x94\xBC]", "KM[6집반]"}) {
    const Loaded loaded{"(;" + facts + ")"};
    CHECK_MESSAGE(loaded.record.komi == Score{6.5}, facts);
    CHECK_MESSAGE(loaded.warnings.empty(), facts);
  }
  CHECK(Loaded{"(;KM[-5½])"}.record.komi == Score{-5.5});
  CHECK(Loaded{"(;KM[50]AP[GNU Go]AP[foxwq])"}.record.komi == Score{0.5});
  CHECK(Loaded{"(;KM[50])"}.record.komi == Score{50});
  CHECK(has(Loaded{"(;\nKM[6\x96\xDA\x94\xBC])"}.warnings, "line 2: the komi"));
  for (const std::string komi : {"abc", "nan", "1e12", "99999999999"}) {
    const Loaded loaded{"(;KM[" + komi + "])"};
    CHECK_FALSE(loaded.record.komi);
    CHECK(has(loaded.warnings, "'" + komi + "', cannot be read"));
  }
}

TEST_CASE("rules, as servers name them") {
  for (const std::string name :
       {"Japanese Rules", "koSIMPLEscoreTERRITORYtaxSEKIsui0", "日本", "JP (1989)"}) {
    CHECK_MESSAGE(Loaded{"(;RU[" + name + "])"}.record.rules == parse_rules("japanese"), name);
  }
  CHECK(to_string(*Loaded{"(;RU[koSITUATIONALscoreAREAtaxNONEsui1whbN])"}.record.rules) ==
        "chinese, ko=situational, suicide=groups");
  CHECK(has(Loaded{"(;RU[House])"}.warnings, "line 1: the rules, 'House', are unknown"));
}

TEST_CASE("komi in words") {
  constexpr std::pair<std::string_view, double> kPhrases[]{{"黒6目半", 6.5},
                                                           {"黑贴6目半", 6.5},
                                                           {"コミ６目半", 6.5},
                                                           {"六目半", 6.5},
                                                           {"덤 6집반", 6.5},
                                                           {"Komi 6.5", 6.5},
                                                           {"半目", 0.5},
                                                           {"Black gives 5.5.", 5.5},
                                                           {"six and a half", 6.5},
                                                           {"黑贴3又3/4子", 7.5},
                                                           {"三又四分之三子", 7.5},
                                                           {"3.75子", 7.5},
                                                           {"2¾子", 5.5},
                                                           {"逆コミ5目半", -5.5},
                                                           {"White gives 3", -3},
                                                           {"komi: -2.5", -2.5},
                                                           {"1/2", 0.5},
                                                           {",5", 0.5}};
  for (const auto& [phrase, points] : kPhrases) {
    for (const std::string_view name : {"KM", "KO"}) {
      const Loaded loaded{fmt::format("(;CA[UTF-8]{}[{}])", name, phrase)};
      CHECK_MESSAGE(loaded.record.komi == Score{points}, phrase);
    }
  }
  CHECK(Loaded{"(;KO[黒6目半])"}.warnings == "line 1: the komi, '黒6目半', is read as 6.5");
  CHECK(Loaded{"(;KO[\x8D\x95"
               "6\x96\xDA\x94\xBC])"}
            .record.komi == Score{6.5});  // Shift_JIS
  CHECK(Loaded{"(;KM[\xBA\xDA\xCC\xF9"
               "3.75\xD7\xD3])"}
            .record.komi == Score{7.5});  // GBK
  for (const std::string phrase :
       {"\xFF 6 \xFF", "none", "十五目半", "sixteen and a half", "置石2子 コミ0目半"}) {
    const Loaded loaded{"(;KM[" + phrase + "])"};
    CHECK_MESSAGE(!loaded.record.komi, phrase);
    CHECK(has(loaded.warnings, "cannot be read"));
  }
}

Loaded fox_game(std::string_view facts, std::string_view play = ";B[pd];W[dp]") {
  return Loaded{fmt::format("(;GM[1]SZ[19]{}AP[GNU Go:3.8]AP[foxwq]{})", facts, play)};
}

TEST_CASE("Fox's KM[0] is the usual komi in an even game") {
  CHECK(fox_game("KM[0]HA[0]RU[Japanese]").record.komi == Score{6.5});
  CHECK(fox_game("KM[0]HA[0]RU[Chinese]").record.komi == Score{7.5});
  CHECK(has(fox_game("KM[0]HA[0]").warnings, "taken for the usual komi, 6.5"));
  CHECK(fox_game("KM[0]HA[1]RU[Japanese]").record.komi == Score{0});
  CHECK(Loaded{"(;KM[0]HA[0];B[pd])"}.record.komi == Score{0});
}

TEST_CASE("Fox's handicap games show by their stones") {
  for (const std::string_view facts : {"KM[375]HA[0]RU[Chinese]", "KM[0]HA[0]", "KM[6.5]HA[0]"}) {
    const Loaded played = fox_game(facts, ";B[pd];B[dp];B[dd];W[pp];B[qn]");
    CHECK(played.record.handicap == 3);
    CHECK(played.record.komi == Score{0});
    CHECK(has(played.warnings, "3 handicap stones, and komi 0"));
    const Loaded set_up = fox_game(facts, ";AB[pd][dp];W[pp];B[dd]");
    CHECK(set_up.record.handicap == 2);
    CHECK(set_up.record.komi == Score{0});
  }
  CHECK(fox_game("KM[375]HA[0]", ";AB[pd][dp]AW[aa];W[pp]").record.handicap == 0);
}

TEST_CASE("a Fox game is saved with the komi and handicap that it has on the board") {
  for (const std::string_view moves : {";B[pd]", ";B[pd];B[dp];W[dd]"}) {
    for (const Score komi : {Score{0}, Score{6.5}}) {
      Tree tree = fox_game("KM[0]HA[0]", moves).tree;
      Game game = replay(read_record(tree), kChinese);
      game.set_komi(komi);
      play(game, "b K10");
      update(tree, game, "");
      CHECK(read_record(tree).komi == komi);
      CHECK(read_record(tree).handicap == game.handicap());
    }
  }
}

TEST_CASE("a server that counts territory need not say so") {
  const Loaded loaded{"(;GM[1]\nUS[Brought to you by IGS PANDANET]KM[6.500000])"};
  CHECK(loaded.record.rules == parse_rules("japanese"));
  CHECK(has(loaded.warnings, "line 2: the record names no rules"));
  CHECK(Loaded{"(;PC[IGS:  igs.joyjoy.net 6969])"}.record.rules == parse_rules("japanese"));
  CHECK(Loaded{"(;PC[Tygem Baduk])"}.record.rules == parse_rules("korean"));
  CHECK(Loaded{"(;US[PANDANET]RU[Chinese])"}.record.rules == kChinese);
  CHECK_FALSE(Loaded{"(;PC[The club])"}.record.rules);
}

TEST_CASE("RU has a plain name, and the overrides stand beside it") {
  const Rules rules = *to_rules("chinese, ko=simple, suicide=groups");
  const std::string text = write_record(Game{BoardSize::square(9), rules}, {});
  CHECK(has(text, "RU[Chinese]PKR[ko=simple, suicide=groups]"));
  CHECK(read_record(text).rules == rules);

  Loaded old{"(;RU[Chinese, ko=simple, suicide=groups])"};
  CHECK(old.record.rules == rules);
  update(old.tree, replay(old.record, rules), "");
  CHECK(has(to_text(old.tree), "RU[Chinese]PKR[ko=simple, suicide=groups]"));
  update(old.tree, replay(old.record, kChinese), "");
  CHECK_FALSE(has(to_text(old.tree), "PKR"));
  CHECK(has(Loaded{"(;RU[Chinese]PKR[ko=odd])"}.warnings, "PKR, 'ko=odd', cannot be read"));
}

TEST_CASE("an encoding's name means its Windows superset, and a backslash escapes in each") {
  constexpr std::string_view kNames[][3]{
      {"Shift_JIS", "\xEE\xE0\x8B\xB4\x88\xEA\x98\x59", "髙橋一郎"},
      {"shift-jis", "\x97\xE9\x96\xD8\x87\x40", "鈴木①"},
      {"GB2312", "\xCD\xF5\x88\xD2", "王堃"},
      {"ks_c_5601-1987", "\x8C\x63\xB9\xE6\xC0\xCC", "똠방이"},
      {"EUC-KR", "\x8C\x63", "똠"},
      {"Shift_JIS", "\x8E\x52\x93\x63 [3d\\]", "山田 [3d]"},
      {"Shift_JIS", "[\x95\x5C\\] \x95\x5C\\\\", "[表] 表\\"},
      {"GBK", "[\xB0\x5D\\]", "[癩]"}};
  for (const auto& [encoding, value, name] : kNames) {
    const Loaded loaded{fmt::format("(;CA[{}]PB[{}]PW[x];B[aa])", encoding, value)};
    CHECK(loaded.text_of("PB") == name);
    CHECK(loaded.text_of("PW") == "x");
    CHECK(loaded.warnings.empty());
  }
  if (is_known_encoding("JOHAB")) CHECK(Loaded{"(;CA[JOHAB]PB[[a\\]])"}.text_of("PB") == "[a]");
}

// The moves of the main line that a review would take, and what it would say.
std::pair<std::size_t, std::string> after_undos(const std::string& text) {
  Loaded loaded{text};
  loaded.warnings.clear();
  follow_undos(loaded.tree, loaded.log);
  return {read_record(loaded.tree).moves().size(), loaded.warnings};
}

TEST_CASE("a game that goes on in its second branch after an undo") {
  const std::string opening = ";B[ee];W[cf];B[gf];W[dd]\n(;B[aa]C[take it back])\n";
  const std::string rest = "(;B[ec];W[dc];B[db];W[cb];B[eb];W[eg];B[fg];W[eh]";
  const std::string game = "(;SZ[9]RE[B+R]" + opening + rest + ";B[fh];W[de];B[ef];W[dg]))";
  CHECK(after_undos(game).first == 16);
  CHECK(has(after_undos(game).second, "line 3: move 5 seems to have been taken back"));
  CHECK(Loaded{game}.record.moves().size() == 5);
  CHECK(has(Loaded{game}.warnings, "move 5 may have been taken back"));

  CHECK(after_undos("(;PB[a]" + opening + rest + "(;B[ba])(;B[fh];W[];B[])))").first == 15);
  CHECK(after_undos("(;PB[a]" + opening + "(;B[ec]BL[30];W[dc]WL[28]))").first == 6);
}

TEST_CASE("a variation is not taken for the game") {
  const std::string game = "(;RE[B+R];B[ee];W[cf];B[gf];W[dd](;B[aa])\n";
  const auto [moves, warnings] = after_undos(game + "(;B[ec];W[dc];B[db]))");
  CHECK(moves == 5);
  CHECK(warnings == "line 2: a longer branch, of 3 moves from move 5 on, is taken for a variation");
  CHECK(after_undos(game + "(;B[ec]))").second.empty());
  CHECK(after_undos(game + "(;B[ec]PKI[line];W[dc]PKI[line]))").second.empty());
  CHECK(after_undos("(;AB[aa](;W[ab])(;W[ba];B[bb];W[cc]))").first == 1);
}

}  // namespace
}  // namespace ponnuki::sgf
