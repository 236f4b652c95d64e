#include "solver/capture_fight.hpp"
#include "solver/replay.hpp"
#include "support/session.hpp"

namespace ponnuki {
namespace {

// The top three rows of a board whose lower part is a black wall with two eyes.
std::string solve(std::string_view top, std::string_view arguments) {
  Session session;
  session.set_up(fmt::format("{}/XXXXXXXXX/X.X.XXXXX", top));
  return session(fmt::format("ponnuki-solve {}", arguments));
}

constexpr std::string_view kStraightThree = "...OXXXXX/OOOOXXXXX/XXXXXXXXX";
constexpr std::string_view kStraightFour = "....OXXXX/OOOOOXXXX/XXXXXXXXX";

TEST_CASE("the answer is the move, what it achieves, whether that is proved, and the line") {
  CHECK(solve(kStraightThree, "b")
            .starts_with(
                "B5\nBlack kills the white group at D5.\nThis is proved.\nMain line: B B5\n"));
  CHECK(solve(kStraightThree, "w A4")
            .starts_with("B5\nWhite saves the white group at A4.\nThis is proved."));
}

TEST_CASE("the likeliest defences follow, each with its answer") {
  const std::string alive = solve(kStraightFour, "b A4");
  CHECK(has(alive, "\nIf B B5: W C5"));
  CHECK(has(alive, "\nIf B C5: W B5"));
  const std::vector<std::string> lines = split_lines(solve(kStraightThree, "b"));
  REQUIRE(lines.size() > 4);
  CHECK(lines[4].starts_with("If W "));
}

TEST_CASE("a line ends where a ko would be retaken") {
  const Game game = diagram(".XO../XO.O./.XO../...../.....");
  CHECK(playable_line(game, Color::black, {at("C4"), at("B4"), at("E1")}) ==
        Variation{{Color::black, at("C4")}});
  CHECK(playable_line(game, Color::black, {at("E1"), kPass, at("E2"), kPass}).size() == 3);
}

TEST_CASE("life, death, seki and ko") {
  CHECK(solve(kStraightFour, "b A4")
            .starts_with(
                "PASS\nThe white group at A4 is alive, whoever moves first.\nThis is proved."));
  CHECK(has(solve("..OXXXXXX/..OXXXXXX/OOOXXXXXX", "w A3"), "is dead, whoever moves first"));
  CHECK(has(solve(".XXX.OXXX/OOOOOOXXX/XXXXXXXXX", "w A4"), "is alive in seki"));
  CHECK(solve(".X.X.OXXX/OOOOOOXXX/XXXXXXXXX", "b A4").starts_with("C5\nBlack makes a seki"));
  CHECK(solve("...OXXXXX/.OOOXXXXX/OOXXXXXXX", "b A3")
            .starts_with(
                "B5\nBlack gets a ko for the life of the white group at A3, and takes it first"));
}

TEST_CASE("a group that is not enclosed gets an estimate") {
  Session session;
  session(
      "gogui-setup W D2 W E2 W F2 W G2 W H2 W J2 W K2 B B2 B C2 B C3 B D3 B E3 B F3 B G3 B H3 B J3 "
      "B K3 B L3 B L2 B M2");
  const std::vector<std::string> lines = split_lines(session("ponnuki-solve b"));
  CHECK((lines[0] == "D1" || lines[0] == "K1"));
  CHECK(lines[2] == "This is an estimate.");
  CHECK(session("clear_board;ponnuki-solve b").starts_with("PASS\nNo group"));
}

TEST_CASE("a lone stone on an empty board is not taken for surrounded") {
  Session session;
  CHECK(session("play b D4;owl_attack D4") == "0");
}

// In each, the stones live by capturing part of the wall, further out than their region reaches.
TEST_CASE("reading that trusts a weak wall gives way to the search") {
  constexpr std::pair<std::string_view, std::string_view> kCases[]{
      {"........./...XO..../...XXOX../...XOOOO./...XO...O/...XXOOOO/....OXXXX/.....OXO./.........",
       "F3"},
      {"........./....X..../.OOOOX.../.OXOXOO../.X.XXOXO./..X..XXO./.XOO.X.XO/........X/.........",
       "F6"},
      {"........./...O..XX./..X.OOXO./..XOOXO../....XXO../..XX...../....OXO../........./.........",
       "G8"}};
  for (const auto& [rows, vertex] : kCases) {
    INFO(rows);
    Session session;
    session.set_up(rows);
    Solver solver = session.engine.solver();
    const Point stone = at(vertex);
    const Color owner = color_of(solver.game().board()[stone]);
    Allowance allowance{kNodesOfLife / 2};
    const Problem problem = solver.problem(stone, owner, allowance);
    CHECK(problem.with_move.fate() == Fate::alive);
    CHECK_FALSE(problem.with_move.is_proved);
    CHECK_FALSE(problem.proof.refutations.empty());
    check_replays(solver.game(), problem.proof);
  }
}

TEST_CASE("what is too wide to read out gets an estimate, even behind a safe wall") {
  Session session;
  session.set_up(".......OX/.......OX/.......OX/OOOOOOOOX/XXXXXXXXX/X.X.XXXXX");
  Allowance allowance{10'000};
  const Solution solution = session.engine.solver().life(at("A3"), Color::black, allowance);
  CHECK(solution.fate() == Fate::alive);
  CHECK_FALSE(solution.is_proved);
}

TEST_CASE("a ring around twelve empty points is alive, with no need to play it out") {
  const auto at_a_glance = [](std::string_view rows) {
    Session session;
    session.set_up(rows);
    Allowance allowance{20};
    return session.engine.solver().read_life(at("A3"), Color::black, allowance).fate();
  };
  const auto in_ring = [&](std::string_view rows) {
    return at_a_glance(fmt::format("OOOOOOOOX/{}/OOOOOOOOX/XXXXXXXXX/X.X.XXXXX", rows));
  };
  CHECK(in_ring("O......OX/O......OX") == Fate::alive);
  CHECK(in_ring("O......OX/O.....OOX") == Fate::unknown);
  CHECK(in_ring(".......OX/...X...OX") == Fate::unknown);
  // The edges enclose these.
  CHECK(at_a_glance("O..../...../.....") != Fate::alive);
  CHECK(at_a_glance("O....../O....../O......") != Fate::alive);
}

TEST_CASE("the answer is about the chain that was asked about, whatever its neighbours' fate") {
  const std::string rest = "/........./........./........./........./........./.........";
  Session session;
  session.set_up("...O..OOX/OOOOXXXXX/XXXXX...." + rest);
  CHECK(has(session("ponnuki-solve w G9"), "The white group at G9 is dead"));
  CHECK(has(session("ponnuki-solve w G9"), "This is about G9 H9."));
  CHECK(session("owl_defend G9") == "0");
  CHECK(session("dragon_status G9") == "dead");
  CHECK(session("dragon_status A8") == "critical B9 B9");

  session.set_up("....O.OOX/OOOOOXXXX/XXXXXX..." + rest);
  CHECK(session("ponnuki-solve b G9").starts_with("F9\nBlack kills the white group at G9"));
  CHECK(session("owl_attack G9") == "1 F9");
  CHECK(session("dragon_status G9") == "critical F9 F9");
  CHECK(session("dragon_status A8") == "alive");
}

TEST_CASE("a capture can be tried with another first move, if that has a part in the fight") {
  const Game game = diagram("......./......./.O...../.O...../..X..../..OX.../.......");
  CaptureFight fight{FastBoard{game, Color::black}, {at("C2")}};
  Allowance allowance{100'000};
  REQUIRE(fight.read(allowance).success == Success::succeeds);
  CHECK(fight.try_first(at("B2"), allowance).success == Success::succeeds);
  CHECK(fight.try_first(at("B2"), allowance).line.front() == at("B2"));
  CHECK(fight.try_first(at("C1"), allowance).success == Success::fails);
  CHECK(fight.try_first(at("G7"), allowance).success == Success::unknown);
}

TEST_CASE("stones that are cut off already need no move") {
  Session session;
  session.set_up("....O..../....O..../.X..O..X./....O..../....O....");
  CHECK(session("disconnect B3 H3") == "1 PASS");
}

TEST_CASE("a big eye counts in a race for more moves than it has liberties") {
  // White's eye lasts five moves, and Black has five liberties, so whoever moves first wins.
  const Game game =
      diagram("OXX.OX.O./OX.OOX.O./OOOOXX.O./XXXXXX.O./OOOO.OOO./...OOO.../.........");
  for (const Color first : kColors) {
    CaptureFight fight{FastBoard{game, first}, {at("A7")}};
    Allowance allowance{1'000'000};
    CHECK(fight.read(allowance).success == Success::succeeds);
  }
}

TEST_CASE("a group outlives the capture of a large chain that was counted with it") {
  std::string rows = "....OXOOOOOO./OOOOOXOOOOOOO";
  for (int row = 0; row < 8; ++row) rows += "/XXXXXXOOOOOOO";
  const Game game = diagram(rows + "/XXXXXXXXXXXXX/X.X.XXXXXXXXX");
  const Board& board = game.board();
  const auto fate_of = [&](std::string_view asked, std::string_view other) {
    Region region{Color::white, board.chain(at(asked))};
    std::ranges::copy(board.chain(at(other)), std::back_inserter(region.group));
    for (const Point point : region.group) region.inside[point] = true;
    for (const Point point : board.liberties(region.group)) region.inside[point] = true;
    Allowance allowance{10'000};
    return LifeSolver{game, region}.solve(Color::black, allowance).fate();
  };
  CHECK(fate_of("A11", "G11") == Fate::alive);
  CHECK(fate_of("G11", "A11") == Fate::dead);
}

TEST_CASE("out of budget means unknown, and so does an interrupt") {
  Session session;
  session.set_up(".....OXXX/.....OXXX/OOOOOOXXX/XXXXXXXXX/X.X.XXXXX");
  Allowance little{5};
  CHECK(session.engine.solver().life(at("A3"), Color::black, little).fate() == Fate::unknown);
  Allowance interrupted{1'000'000, [] { return true; }};
  CHECK(session.engine.solver().life(at("A3"), Color::black, interrupted).fate() == Fate::unknown);
}

TEST_CASE("stones that were set up without a liberty get an answer") {
  Session session{"--size 5"};
  session("gogui-setup w A1 b A2 b B1 w C3 w D4");
  CHECK(session("attack A1") == "0");
  CHECK(session("connect A1 C3") == "0");
  CHECK(session("dragon_stones A1") == "A1");
  CHECK_FALSE(session("ponnuki-solve b A1").starts_with('?'));
}

TEST_CASE("GNU Go's commands refuse what it refuses") {
  Session session{"--size 9"};
  session("play b C3;play w D4");
  CHECK(session("owl_attack E5") == "? vertex must not be empty");
  CHECK(session("connect C3 D4") == "? vertices must have same color");
  CHECK(session("trymove b C3") == "? illegal move");
  CHECK(session("popgo") == "? Stack empty.");
  CHECK(session("trymove b E5;trymove w E6;popgo;popgo;list_stones b") == "C3");
}

}  // namespace
}  // namespace ponnuki
