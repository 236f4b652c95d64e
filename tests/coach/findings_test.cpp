#include "coach/findings.hpp"

#include <set>

#include "coach/finding_words.hpp"
#include "evaluation/models.hpp"
#include "evaluation/network_evaluator.hpp"
#include "support/scripted.hpp"

namespace ponnuki {
namespace {

using enum Finding::Kind;

// Black plays, and the searches are scripted. The diagram says what both lines agree on.
struct Mistake {
  std::string_view rows;
  std::string_view played;
  std::string_view better;
  std::string_view at_stake = {};  // Chains and points that are Black's only after the better move.
  double loss = 8;
  double played_size = 10;
  float swing = 2;  // From sure to sure.
};

Comparison scripted(const Mistake& mistake) {
  const Game game = diagram(mistake.rows);
  const Ownership agreed = drawn_evidence(mistake.rows).ownership;
  const auto line = [&](std::string_view moves) {
    Variation made;
    for (const std::string& word : split(moves)) {
      made.push_back({kColors[made.size() % 2], at(word)});
    }
    return made;
  };
  Comparison made{{line(mistake.played), Score{mistake.played_size}, agreed},
                  {line(mistake.better), Score{mistake.played_size + mistake.loss}, agreed},
                  Score{mistake.loss}};
  for (const std::string& word : split(mistake.at_stake)) {
    for (const Point point :
         is_stone(game.board()[at(word)]) ? game.board().chain(at(word)) : Points{at(word)}) {
      made.better.ownership.black[point] = mistake.swing / 2;
      made.played.ownership.black[point] = -mistake.swing / 2;
    }
  }
  made.passed = {line("pass"), Score{}, made.played.ownership};
  return made;
}

Critique critique_of(const Mistake& mistake) {
  const Comparison comparison = scripted(mistake);
  NetworkEvaluator evaluator{models().network()};
  const Game game = diagram(mistake.rows);
  const Proofs proofs = inquire(game, comparison, evaluator, Thoroughness::quick);
  return {comparison.loss, findings_of(game.board(), comparison, proofs)};
}

std::string reason_of(const Mistake& mistake) {
  return reason_for(critique_of(mistake), diagram(mistake.rows).size());
}

constexpr std::string_view kWhiteThree = "...OXXX/OOOOXXX/XXXXXXX/X.X.XXX/XXXXXXX/......./.......";
constexpr std::string_view kWhiteFour = "....OXX/OOOOOXX/XXXXXXX/X.X.XXX/XXXXXXX/......./.......";
constexpr std::string_view kWhiteSquare = "bbobXXX/bbobXXX/oooXXXX/XXXXX.X/XXX.XXX/XXXXXXX/.......";
constexpr std::string_view kBlackThree = "...XOOO/XXXXOOO/OOOOOOO/O.O.OOO/OOOOOOO/......./.......";
constexpr std::string_view kBlackFour = "bbbbXOO/XXXXXOO/OOOOOOO/O.O.OOO/OOOOOOO/......./.......";
constexpr std::string_view kTwoEyes = "bXbXOOO/XXXXOOO/OOOOOOO/O.O.OOO/OOOOOOO/......./.......";
constexpr std::string_view kThreeEyes = "bXbXbXO/XXXXXXO/OOOOOOO/O.O.OOO/OOOOOOO/......./.......";
constexpr std::string_view kBlackSquare = "wwxwOOO/wwxwOOO/xxxOOOO/OOOOO.O/OOO.OOO/OOOOOOO/.......";
constexpr std::string_view kBlackInAtari =
    "......./...O.../..OXO../......./......./......./.......";
constexpr std::string_view kWhiteInAtari =
    "......./...X.../..XOX../......./......./......./.......";
constexpr std::string_view kWhiteOnEdge = "......./......./......./......./......./...X.../..XO...";
constexpr std::string_view kSecondLine = "......./......./......./......./...X.../..XO.../.......";
constexpr std::string_view kBlackGap = "...X.../...X.../..OXO../.OO.OO./..OXO../...X.../...X...";
constexpr std::string_view kWhiteGap = "...O.../...O.../..XOX../.XX.XX./..XOX../...O.../...O...";
constexpr std::string_view kBlackBamboo = "......./......./.OXXO../.O..O../.OXXO../......./.......";
constexpr std::string_view kWhiteBamboo = "......./......./.XOOX../.X..X../.XOOX../......./.......";
constexpr std::string_view kNet = "......./......./..X..../..XO.../...XX../......./.......";
constexpr std::string_view kChased = "......./......./......./......./...O.../..OX.../.......";
constexpr std::string_view kChasedNearGroup =
    "......./......./...OO../...O.../...O.../..OX.../.......";
constexpr std::string_view kNotChased = "......./......./......./......./...OX../..OX.X./.......";
constexpr std::string_view kMouth = "......./...O.../..OwO../......./......./......./.......";
constexpr std::string_view kUnderWall = "......./......./......./......./.OOOO../.Oww.../.......";
constexpr std::string_view kLadder =
    "........./........./........./........./........./..O....../.Ox....../..OO...../.........";
constexpr std::string_view kBrokenLadder =
    ".......X./......XX./......XX./........./........./..O....../.Ox....../..OO...../.........";
// Three stones each, with three liberties each. In the second, Black's have five.
constexpr std::string_view kRace =
    "........../........../........../OOOOOXXXXX/OOXXXOOOXX/.O......X.";
constexpr std::string_view kNoRace =
    "........../........../........../OOOOOXXXXX/XXXXXOOOXX/........X.";
constexpr std::string_view kCrawl =
    "........./........./........./........./........./........./OOOOO..../XXXX...../.........";
constexpr std::string_view kFreeRow =
    "........./........./........./........./........./........./OO......./XXXX...../.........";
constexpr std::string_view kBlackPair =
    "........./........./.O.....O./........./.O.XX..O./........./........./........./.........";
constexpr std::string_view kBlackRow =
    "........./........./..OOOO.../........./.O.XXX.O./........./........./........./.........";
constexpr std::string_view kWhitePair =
    "........./........./.X.....X./........./.X.OO..X./........./........./........./.........";
constexpr std::string_view kEmpty =
    "........./........./........./........./........./........./........./........./.........";
constexpr std::string_view kBlackCorner =
    "........./........./........./........./........./........./XX......./...X...../...X.....";
constexpr std::string_view kWhiteCorner =
    "........./........./........./........./........./........./OO......./...O...../...O.....";
constexpr std::string_view kArea = "A1 A2 B1 B2 C1 C2";

struct Pair {
  Finding::Kind kind;
  Mistake hit;
  Mistake near_miss;
};

const Pair kPairs[]{
    {runs_ladder, {kLadder, "D3", "G7"}, {kBrokenLadder, "D3", "G7"}},
    {self_atari, {kMouth, "D5 D4", "B2", "", 8, 0}, {kMouth, "D5 D4", "B2", "", 8, 10}},
    {overplay, {kUnderWall, "C2 D2", "F6", "", 8, 0}, {kUnderWall, "F2 F3", "F6", "", 8, 0}},
    {takes_dead_stones, {kWhiteSquare, "D7", "D1", "", 8, 0}, {kWhiteThree, "B7", "D1", "", 8, 0}},
    {adds_to_dead_stones,
     {kBlackSquare, "A6", "D1", "", 8, 0},
     {kBlackThree, "B7", "D1", "", 8, 0}},
    {defends_safe_stones,
     {kBlackFour, "B7", "D1", "", 8, 0},
     {"bbbXOOO/XXXXOOO/OOOOOOO/O.O.OOO/OOOOOOO/......./.......", "B7", "D1", "", 8, 0}},
    {crawls, {kCrawl, "E2", "G3"}, {kFreeRow, "E2", "G3"}},
    {ignores_atari, {kBlackInAtari, "A1", "D4", "D5", 4}, {kBlackInAtari, "A1", "D4", "D5", 30}},
    {allows_capture, {kChased, "A7", "E2", "D2", 4}, {kNotChased, "A7", "E2", "D2", 4}},
    {fills_eye, {kTwoEyes, "A7", "D1", "B7"}, {kThreeEyes, "A7", "D1", "B7"}},
    {lets_die, {kBlackThree, "D1 B7", "B7", "A6"}, {kBlackFour, "D1 B7", "B7", "A6"}},
    {loses_race, {kRace, "A6 C1", "H1", "C2 F2"}, {kNoRace, "A6 C1", "H1", "F2"}},
    {allows_cut,
     {kBlackGap, "A1 D4", "D4", "D5", 4, 10, 1},
     {kBlackBamboo, "A1 C4", "C4", "C5", 4, 10, 1}},
    {wrong_atari, {kSecondLine, "D1 E2", "E2", "D2", 4}, {kSecondLine, "A7 E2", "E2", "D2", 4}},
    {misses_capture, {kWhiteInAtari, "A1 D4", "D4", "D5", 4}, {kWhiteOnEdge, "A7", "E1", "D1", 4}},
    {misses_kill, {kWhiteThree, "D1 B7", "B7", "A6"}, {kWhiteFour, "D1 B7", "B7", "A6"}},
    {misses_cut,
     {kWhiteGap, "A1 D4", "D4", "D5", 4, 10, 1},
     {kWhiteBamboo, "A1 C4", "C4", "C5", 4, 10, 1}},
    {costs_stones,
     {kBlackGap, "A1 D4", "D4", "D5", 4},
     {kBlackGap, "A1 D4", "D4", "D5", 4, 10, 0.6F}},
    {weakens_stones,
     {kChasedNearGroup, "A7", "E2", "D2 D3", 4, 10, 0.7F},
     {kChasedNearGroup, "A7", "E2", "D2", 2, 10, 0.7F}},
    {costs_ground,
     {kChased, "A7", "E2", "D2 D1 E1 F1 F2", 9},
     {kChased, "A7", "E2", "D2 D1 E1 F1 F2", 4}},
    {abandons_group,
     {kBlackPair, "J1 E3", "E3", "D5", 2, 10, 1.4F},
     {kBlackPair, "J1 E3", "E3", "D5", 2, 10, 0.7F}},
    {leaves_weak_group,
     {kBlackPair, "J1 E3", "E3", "D5", 2, 10, 0.7F},
     {kBlackPair, "J1 A9", "E3", "D5", 2, 10, 0.7F}},
    {misses_attack,
     {kWhitePair, "J1 E3", "E3", "D5", 2, 10, 0.7F},
     {kWhitePair, "J1 E3", "E3", "D5", 9, 10, 0.7F}},
    {leaves_gap, {kBlackCorner, "J9 C3", "C3", kArea}, {kWhiteCorner, "J9 C3", "C3", kArea}},
    {loses_sente, {kEmpty, "H8 B2", "G8 G7 B2", kArea}, {kEmpty, "H8 B2", "G8 B2 G7", kArea}},
    {small_move, {kEmpty, "J9 G2", "B2", "", 8, 2}, {kEmpty, "B3 G2", "B2", "", 8, 2}},
    {early_pass, {kEmpty, "pass", "E5"}, {kEmpty, "A1", "E5"}},
    {needless_move, {kEmpty, "A1", "pass"}, {kEmpty, "A1", "A2"}},
    {unexplained, {kEmpty, "A1", "A2"}, {kBlackThree, "D1 B7", "B7", "A6"}},
};

bool has_kind(const Critique& critique, Finding::Kind kind) {
  return std::ranges::count(critique.findings, kind, &Finding::kind) > 0;
}

TEST_CASE("each kind of finding is given where it holds, and not in a near miss") {
  std::set kinds{misses_gap};  // Below.
  for (const auto& [kind, hit, near_miss] : kPairs) {
    kinds.insert(kind);
    CHECK_MESSAGE(has_kind(critique_of(hit), kind), kFindingNames[kind], ": ", reason_of(hit));
    CHECK_MESSAGE(!has_kind(critique_of(near_miss), kind), kFindingNames[kind], ": ",
                  reason_of(near_miss));
  }
  CHECK(kinds.size() == kFindingNames.words.size());
}

TEST_CASE(
    "an area that the opponent closes off is a missed way in, unless they had to look elsewhere") {
  for (const bool closes : {true, false}) {
    const Mistake mistake{kWhiteCorner, closes ? "J9 C3" : "J9 G8", "C3", kArea};
    CHECK(has_kind(critique_of(mistake), misses_gap) == closes);
  }
}

TEST_CASE("the words name the stones, the punishment and how sure that is") {
  CHECK(reason_of({kBlackThree, "D1 B7", "B7", "A6"}) ==
        "It neglects the black group at D7, which White can now kill, starting at B7. That is the "
        "vital point: there Black would have saved the group (proved).");
  CHECK(reason_of({kNet, "A1 E4", "E5", "D4", 4})
            .starts_with("It misses a capture, and lets the white stone at D4 get away"));
  CHECK(has(reason_of({kNet, "A1 E4", "E5", "D4", 4}),
            "E5 would have caught it in a net (read out)."));
  CHECK(has(reason_of({kRace, "A6 C1", "H1", "C2 F2"}),
            "stones at C2 have 3 liberties and the 3 white stones at F2 have 3"));
  CHECK(has(reason_of({kCrawl, "E2", "G3"}), "5 in a row"));
  CHECK(reason_of({kEmpty, "J9 G2", "B2", "", 8, 2}) ==
        "It is too small for now: it is worth about 2 points. B2, in the lower left corner, is "
        "worth about 10 points (estimate).");
}

TEST_CASE("what hangs on a cut is one's own group's life, or the chance to kill the other's") {
  CHECK(has(reason_of({kBlackGap, "A1 D4", "D4", "D5", 4}),
            "A1 may well also cost the black group at"));
  CHECK(has(reason_of({kWhiteGap, "A1 D4", "D4", "D5", 4}),
            "A1 also gives up the chance to kill the white group at"));
}

TEST_CASE("stones that the better move saves are not called lost either way") {
  CHECK_FALSE(has_kind(critique_of({kBlackSquare, "A6", "D7", "C7", 8, 0}), adds_to_dead_stones));
}

TEST_CASE("stones that an answer to the atari does not make safe are not said to be saved") {
  CHECK(
      reason_of({"......./......./......./......./......./...O.../..OX...", "A7 E1", "E1", "D1", 4})
          .ends_with("E1 would have answered the atari (estimate)."));
}

TEST_CASE("stones that the better line gives up are not the reason") {
  constexpr std::string_view kRows = "......./......./......./......./......./...O.../..OX...";
  for (const auto& [better, is_kept] : {std::pair{"E1 E2", true}, {"E1 E2 A6 F1", false}}) {
    const Critique critique = critique_of({kRows, "A7 E1", better, "D1", 4});
    CHECK(critique.main().is_about_a_fight() == is_kept);
  }
}

TEST_CASE("stones that are worth far more than the loss are not said to be saved") {
  constexpr std::string_view kRows = "......./......./....X../..OO.../.OXXXO./..OOO../.......";
  for (const auto& [loss, is_said] : {std::pair{6.0, true}, {2.5, false}}) {
    CHECK(has(reason_of({kRows, "A7 E4", "E4", "C3", loss}), "saved") == is_said);
  }
}

TEST_CASE("a group that the better move only may save is called weak") {
  for (const auto& [swing, is_said] : {std::pair{1.8F, true}, {1.0F, false}}) {
    const Critique critique = critique_of({kBlackRow, "J1 E3", "E3", "D5", 3, 10, swing});
    CHECK(has_kind(critique, lets_die) == is_said);
    CHECK(has_kind(critique, leaves_weak_group) != is_said);
  }
}

TEST_CASE(
    "a fight for life is not told as a matter of size, though the answer lies behind a wall") {
  for (const auto& [swing, is_fight] : {std::pair{1.0F, true}, {0.7F, false}}) {
    const Critique critique = critique_of({kBlackRow, "J1 E8", "E3", "D5", 3, 1, swing});
    CHECK(critique.main().kind == (is_fight ? leaves_weak_group : small_move));
  }
}

TEST_CASE("an answer on the other side of the board is not called an attack on a group") {
  CHECK_FALSE(has_kind(critique_of({kBlackRow, "J1 A9", "E3", "D5", 3, 1, 1}), leaves_weak_group));
}

TEST_CASE("sizes follow a weak group only if the move played is very small") {
  CHECK(reason_of({kBlackPair, "J9 E3", "E3", "D5", 2, 1, 0.7F})
            .ends_with("J9 is worth about 1 point, and E3, on the lower side, about 3 points "
                       "(estimate)."));
  CHECK_FALSE(has_kind(critique_of({kBlackPair, "J9 E3", "E3", "D5", 2, 1.5, 0.7F}), small_move));
}

TEST_CASE("a cut is not told as a way into an area") {
  constexpr std::string_view kRows =
      "........./........./........./........./........./.XO....../OO.O...../...O...../...O.....";
  CHECK(has_kind(critique_of({kRows, "J9 C3", "C2", "A1 A2 B1 B2 C1"}), misses_gap));
  CHECK_FALSE(has_kind(critique_of({kRows, "J9 C3", "C3", "A1 A2 B1 B2 C1"}), misses_gap));
}

TEST_CASE("stones that can join others are not counted as a side of a race") {
  constexpr std::string_view kRows =
      "........./....O..../..XXO..../..OOX..../........./..OO...../.........";
  const Critique critique = critique_of({kRows, "J1 B5", "B4", "C5 C4"});
  CHECK(critique.main().kind == allows_capture);
}

TEST_CASE("how sure a reason is follows what is claimed") {
  CHECK(reason_of({kMouth, "D5 D4", "C6", "", 8, 0}).ends_with("at D4 (read out). C6 was better."));
}

TEST_CASE("a race against a big eye is neither counted nor called read out, whoever has the eye") {
  for (const std::string_view rows :
       {"...OX.O../..OOX.O../OOOXX.O../XXXXX.O../OOOO.OO../...OOO.../.........",
        "...XO.X../..XXO.X../XXXOO.X../OOOOO.X../XXXX.XX../...XXX.../........."}) {
    const Critique critique = critique_of({rows, "J1 B7", "B7", "D7 E7", 20});
    CHECK(critique.main().is_about_a_fight());
    CHECK(critique.main().certainty != Certainty::read);
    CHECK_FALSE(has_kind(critique, loses_race));
  }
}

TEST_CASE("the advice says if it captures, gives atari, cuts or connects") {
  const Game game = diagram("OX...../......./..OX.../...O.../......./X.X..OX/.....X.");
  for (const auto& [move, shape] : {std::pair{"A6", Shape::capture},
                                    {"F3", Shape::atari},
                                    {"C4", Shape::cut},
                                    {"B2", Shape::connection},
                                    {"E5", Shape::plain},
                                    {"pass", Shape::plain}}) {
    CHECK_MESSAGE(shape_of(game.board(), {Color::black, at(move)}) == shape, move);
  }
  CHECK(has(reason_of({"......./......./...O.../..OXO../......./..XXX../.......", "A7 D3", "D3",
                       "D4", 4}),
            "D3, a connection, would have saved it"));
}

TEST_CASE("a stone that is thrown away is not blamed for a large loss elsewhere") {
  CHECK(has_kind(critique_of({kMouth, "D5 B1", "B2", "", 3, 0}), self_atari));
  CHECK_FALSE(has_kind(critique_of({kMouth, "D5 B1", "B2", "", 20, 0}), self_atari));
}

TEST_CASE("a crawl that gains much is not blamed for a larger point far away") {
  CHECK(has_kind(critique_of({kCrawl, "E2", "G8", "", 8, 2}), crawls));
  CHECK_FALSE(has_kind(critique_of({kCrawl, "E2", "G8", "", 8, 10}), crawls));
}

TEST_CASE("a cut that hardly changes the stones' fate is not the reason") {
  CHECK_FALSE(has_kind(critique_of({kBlackGap, "A1 D4", "D4", "D5", 2, 10, 0.6F}), allows_cut));
}

TEST_CASE("a ko is not told as a capture that is read out") {
  const Critique critique = critique_of(
      {"......./......./..XO.../.X.XO../..XO.../......./.......", "A1 C4", "C4", "D4", 4});
  CHECK(critique.main().certainty == Certainty::estimated);
  CHECK_FALSE(has_kind(critique, ignores_atari));
}

TEST_CASE("stones that the punishment joins are not said to be cut") {
  CHECK_FALSE(has_kind(critique_of({"...X.../...X.../..OXO../.OO..O./..OXO../...X.../...X...",
                                    "A1 E4 D4", "D4", "D5", 4, 10, 1}),
                       allows_cut));
}

TEST_CASE("a ladder's line runs until the stones are taken") {
  const Finding found = critique_of({kLadder, "D3", "G7"}).main();
  const Game end = played_on(diagram(kLadder), found.punishment);
  CHECK(found.punishment.size() > 12);
  CHECK(end.board().liberties(end.board().chain(at("C3"))).size() == 1);
}

TEST_CASE("a wrong try is refuted without giving the answer away") {
  const Critique critique = critique_of({kChased, "A7", "D1", "D2", 4});
  CHECK_FALSE(
      has(harm_of(critique_of({kEmpty, "J9 G2", "B2", "", 8, 2}), BoardSize::square(9)), "B2"));
  CHECK_FALSE(has(harm_of(critique, BoardSize::square(7)), "better"));
}

}  // namespace
}  // namespace ponnuki
