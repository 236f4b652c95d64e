#include <set>

#include "selfplay/episode.hpp"
#include "selfplay/human_moves.hpp"
#include "selfplay/siege.hpp"
#include "support/fixtures.hpp"

namespace ponnuki::selfplay {
namespace {

Library library_of(std::string_view record) {
  std::string text;
  for (int copy = 0; copy < 200; ++copy) text += record;
  return Library{std::array{std::string_view{text}}};
}

TeacherInputs shown_to_teacher(const Game& game) {
  InputEncoder encoder;
  Random random{1};
  return Episode{{game, {}, 1}, encoder, random}.inputs_of_teacher();
}

std::string marked(const Game& game, TeacherPlane plane, int age = 0) {
  const TeacherInputs inputs = shown_to_teacher(game);
  Points points = game.size().points();
  std::erase_if(points, [&](Point point) {
    return (inputs.planes[reading_index(game.size(), point)] >> (static_cast<int>(plane) + age) &
            1) == 0;
  });
  return to_string(points);
}

float figure(const Game& game, TeacherFigure which) {
  return shown_to_teacher(game).figures[static_cast<int>(which)];
}

TEST_CASE("a siege is a legal position with both colours, and leaves far stones alone") {
  Random random{1};
  Board corners{BoardSize::square(19)};
  for (const Point point : {at("A1"), at("T19")}) corners.set(point, Cell::black);
  for (int draw = 0; draw < 50; ++draw) {
    const Board board = with_siege(corners, 2 + draw % 2, random);
    for (const Points& chain : board.chains()) CHECK(!board.liberties(chain).empty());
    CHECK(board.all(Cell::black).size() > 2);
    CHECK(board.all(Cell::white).size() > 2);
    CHECK((board[at("A1")] == Cell::black || board[at("T19")] == Cell::black));
  }
}

TEST_CASE("a board that is cut down keeps what stood at its edges") {
  Random random{1};
  const Board board = diagram("X...O/X...O/X...O").board();
  std::set<std::string> rows;
  for (int draw = 0; draw < 30; ++draw) {
    const Board smaller = cut_down(board, {3, 1}, random);
    rows.insert(to_string(smaller.all(Cell::black)) + '/' + to_string(smaller.all(Cell::white)));
  }
  CHECK(rows == std::set<std::string>{"A1/", "A1/C1", "/C1"});
}

TEST_CASE("episodes start on the board that is asked for, with or without records of it") {
  const Library library = library_of("(;SZ[9];B[cc];W[gg];B[cg];W[gc];B[ee];W[ee])");
  CHECK(library.nearest_size({7, 8}) == BoardSize::square(9));
  CHECK(!library.nearest_size({9, 13}));
  Random random{1};
  CHECK(library.draw({9, 9}, random).moves.size() == 5);
  InputEncoder encoder;
  for (const BoardSize size : {BoardSize{9, 9}, {7, 8}, {9, 13}}) {
    for (int draw = 0; draw < 20; ++draw) {
      Episode episode{draw_start(library, size, random), encoder, random};
      int moves = 0;
      while (episode.advance(kPass, false, encoder, random)) REQUIRE(++moves < 2 * size.area());
      CHECK(episode.inputs().size == size);
    }
  }
}

TEST_CASE("a person's move comes with the mover's own rank and the position before it") {
  const Library library = library_of("(;SZ[9]BR[12k]WR[2d];B[cc];W[gg])");
  CHECK(library.ranked_games({9, 9}) == 200);
  CHECK(library_of("(;SZ[9]BR[12k];B[cc])").ranked_games({9, 9}) == 0);
  InputEncoder encoder;
  Random random{1};
  for (int draw = 0; draw < 10; ++draw) {
    const auto [rank, point] = draw_human_move(library, {9, 9}, encoder, random);
    const bool is_white = point == at("G3");
    CHECK(rank == (is_white ? Rank::dan(2) : Rank::kyu(12)));
    CHECK(encoder.inputs().has(at("C7"), Plane::enemy_stone) == is_white);
  }
}

TEST_CASE("a teacher sees the ladders of the last three positions") {
  Game game{BoardSize::square(19)};
  play(game, "b B3 C2 w C3 b D2 w R17");
  CHECK(marked(game, TeacherPlane::lost_in_ladder).empty());
  CHECK(marked(game, TeacherPlane::lost_in_ladder, 1) == "C3");
  CHECK(marked(game, TeacherPlane::last_move, 2) == "C3");
  CHECK(marked(game, TeacherPlane::last_move, 4).empty());
}

TEST_CASE("a teacher's area has dead stones only where that is beyond doubt") {
  constexpr std::string_view kBoard = "O.X.X.O./XXXXX.OO";
  CHECK(marked(diagram(kBoard), TeacherPlane::own_area) == "A2 B2 C2 D2 E2 A1 B1 C1 D1 E1");
  CHECK(marked(diagram(kBoard), TeacherPlane::enemy_area) == "G2 H2 G1 H1");
  CHECK(marked(diagram(kBoard, "punigo"), TeacherPlane::enemy_area) == "G2 G1 H1");
  CHECK(marked(diagram(kBoard, "japanese"), TeacherPlane::own_area).empty());
}

TEST_CASE("a teacher is told of a pass unless it would then count dead stones as alive") {
  for (const auto& [rules, is_told] :
       {std::pair{"chinese", false}, {"aga", false}, {"japanese", true}, {"tromp-taylor", true}}) {
    Game game{BoardSize::square(5), parse_rules(rules)};
    play(game, "b C3 w pass");
    CHECK(figure(game, TeacherFigure::pass_ends_phase) == (is_told ? 1 : 0));
    CHECK(marked(game, TeacherPlane::last_move, 1) == (is_told ? "C3" : ""));
  }
}

}  // namespace
}  // namespace ponnuki::selfplay
