#include "coach/remarks.hpp"

#include "evaluation/models.hpp"
#include "evaluation/network_evaluator.hpp"
#include "support/session.hpp"

namespace ponnuki {
namespace {

using enum Remark::Kind;
using Kind = std::optional<Remark::Kind>;

// Black plays. The cases with no kind are near misses.
struct Case {
  std::string_view rows;
  std::string_view move;
  Kind kind;
  std::string_view better = "pass";
};

template <typename Finder>
void check(const Finder& find, std::initializer_list<Case> cases) {
  NetworkEvaluator evaluator{models().network()};
  for (const Case& test : cases) {
    const std::optional<Remark> remark =
        find(diagram(test.rows), Move{Color::black, at(test.move)}, at(test.better), evaluator);
    CHECK_MESSAGE((remark ? Kind{remark->kind} : Kind{}) == test.kind, test.rows, " ", test.move,
                  ": ", (remark ? describe(*remark, Color::black) : ""));
  }
}

constexpr std::string_view kWhiteThree = "...OXXX/OOOOXXX/XXXXXXX/X.X.XXX/XXXXXXX/......./.......";
constexpr std::string_view kWhiteFour = "....OXX/OOOOOXX/XXXXXXX/X.X.XXX/XXXXXXX/......./.......";
constexpr std::string_view kBlackThree = "...XOOO/XXXXOOO/OOOOOOO/O.O.OOO/OOOOOOO/......./.......";
constexpr std::string_view kBlackFour = "....XOO/XXXXXOO/OOOOOOO/O.O.OOO/OOOOOOO/......./.......";
constexpr std::string_view kTwoEyes = ".X.XOOO/XXXXOOO/OOOOOOO/O.O.OOO/OOOOOOO/......./.......";
constexpr std::string_view kThreeEyes = ".X.X.XO/XXXXXXO/OOOOOOO/O.O.OOO/OOOOOOO/......./.......";
constexpr std::string_view kDeadSquare = "..X.OOO/..X.OOO/XXXOOOO/OOOOO.O/OOO.OOO/OOOOOOO/.......";
constexpr std::string_view kBlackInAtari =
    "......./...O.../..OXO../......./......./......./.......";
constexpr std::string_view kWhiteInAtari =
    "......./...X.../..XOX../......./......./......./.......";
constexpr std::string_view kWhiteOnEdge = "......./......./......./......./......./...X.../..XO...";
constexpr std::string_view kGap = "...X.../...X.../..OXO../.OO.OO./..OXO../...X.../...X...";
constexpr std::string_view kBamboo = "......./......./.OXXO../.O..O../.OXXO../......./.......";
// The white stone has two liberties, and E5 nets it. Without the stone at D3, nothing does.
constexpr std::string_view kNet = "......./......./..X..../..XO.../...XX../......./.......";
constexpr std::string_view kNoNet = "......./......./......./..XO.../....X../......./.......";
// White can drive the black stone to the edge. With a friend beside it, it is safe.
constexpr std::string_view kChased = "......./......./......./......./...O.../..OX.../.......";
constexpr std::string_view kNotChased = "......./......./......./......./...OX../..OX.X./.......";
constexpr std::string_view kLadder =
    "........./........./........./........./........./..O....../.OX....../..OO...../.........";

TEST_CASE("what a move achieves") {
  const auto find = [](const Game& game, Move move, Point, Evaluator& evaluator) {
    return find_achievement(game, move, evaluator);
  };
  check(find, {{kWhiteThree, "B7", kills},
               {kWhiteThree, "A7", {}},
               {kWhiteFour, "B7", {}},
               {kBlackThree, "B7", makes_life},
               {kBlackFour, "B7", {}},
               {kWhiteInAtari, "D4", captures},
               {kWhiteOnEdge, "E1", {}},
               {kNet, "E5", traps},
               {kNoNet, "E5", {}},
               {kBlackInAtari, "D4", saves},
               {kBlackInAtari, "C4", {}},
               {kGap, "D4", connects},
               {kBamboo, "C4", {}}});
}

TEST_CASE("a move that makes life is not said to save the stones that are lost anyway") {
  NetworkEvaluator evaluator{models().network()};
  const Game game = diagram("...X..XXO/XXXXOOOOO/OOOOOOOOO/O.O.OOOOO/OOOOOOOOO");
  const std::optional<Remark> remark = find_achievement(game, {Color::black, at("B5")}, evaluator);
  REQUIRE(remark);
  CHECK(remark->kind == makes_life);
  CHECK(to_string(in_reading_order(remark->stones)) == "D5 A4 B4 C4 D4");
}

TEST_CASE("how a move harms its own stones") {
  const auto find = [](const Game& game, Move move, Point, Evaluator& evaluator) {
    return find_harm(game, move, evaluator);
  };
  const std::string broken =
      ".......X./" + std::string{kLadder.substr(10)}.replace(6, 2, "XX").replace(16, 2, "XX");
  check(find, {{kTwoEyes, "A7", fills_eye},
               {kThreeEyes, "A7", {}},
               {"......./...O.../..O.O../......./......./......./.......", "D5", self_atari},
               {"......./...O.../..O..../......./......./......./.......", "D5", {}},
               {kLadder, "D3", runs_dead_ladder},
               {broken, "D3", {}}});
}

TEST_CASE("a stone that changes nothing") {
  const auto find = [](const Game& game, Move move, Point, Evaluator& evaluator) {
    return find_waste(game, move, evaluator);
  };
  check(find, {{kDeadSquare, "D7", adds_to_dead_group},
               {kBlackFour, "B7", adds_to_safe_group},
               {kBlackThree, "B7", {}}});
}

TEST_CASE("what a move leaves undone") {
  const auto find = [](const Game& game, Move move, Point better, Evaluator& evaluator) {
    return find_omission(game, move, better, evaluator);
  };
  check(find, {{kWhiteThree, "D1", lets_live, "B7"},
               {kWhiteFour, "D1", {}, "B7"},
               {kBlackThree, "pass", lets_die, "B7"},
               {kBlackFour, "pass", {}, "B7"},
               {kWhiteInAtari, "A1", misses_capture, "D4"},
               {kWhiteOnEdge, "A7", {}, "E1"},
               {kBlackInAtari, "A1", leaves_in_atari, "D4"},
               {kBlackInAtari, "A1", {}, "A2"},
               {kChased, "A7", leaves_to_capture, "E2"},
               {kNotChased, "A7", {}, "E2"},
               {kGap, "A1", allows_cut, "D4"},
               {kBamboo, "A1", {}, "C4"}});
}

TEST_CASE("hints and explanations give the reason after their released lines") {
  Session session;
  session(fmt::format("loadsgf {}/tests/games/two-eyes.sgf", PONNUKI_SOURCE_DIR));
  const std::string explained = session("ponnuki-explain_move b A1");
  CHECK(explained.starts_with(
      "Black A1 is legal, and the group will have 3 liberties. It fills an eye"));
  session.set_up(kWhiteThree);
  CHECK(has(session("play b B7;gomill-explain_last_move"), "It kills the white group"));
  const std::vector<std::string> hint = split_lines(session("boardsize 9;ponnuki-hint b"));
  REQUIRE(hint.size() == 3);
  CHECK(hint[2].starts_with("It gains Black about"));
}

}  // namespace
}  // namespace ponnuki
