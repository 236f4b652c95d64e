#include "solver/frame.hpp"

#include "support/fixtures.hpp"
#include "tactics/benson.hpp"

namespace ponnuki {
namespace {

Frame frame_of(std::string_view moves, std::string_view stone) {
  Game game{BoardSize::square(19)};
  play(game, moves);
  return {game, game.board().chain(at(stone))};
}

TEST_CASE("a frame keeps a fight and its edges, behind a wall that lives") {
  const Frame frame = frame_of("w R2 S2 b Q2 R3 S3 T3 C17", "R2");
  const Board& board = frame.game().board();
  CHECK(board.size() == BoardSize{8, 7});
  CHECK(frame.to_inner(at("T1")) == at("H1"));
  CHECK(frame.to_outer(at("F2")) == at("R2"));
  CHECK(board[at("F2")] == Cell::white);
  CHECK(frame.holds(at("O5")));
  CHECK_FALSE(frame.holds(at("N5")));
  CHECK(unconditional_area(board, Color::black, Suicide::never)[at("B3")]);
}

TEST_CASE("a frame's wall goes round the defender's friends") {
  CHECK(frame_of("w R2 S2 N2 b Q2 R3 S3 T3", "R2").holds(at("M2")));
  CHECK_FALSE(frame_of("w R2 S2 b Q2 R3 S3 T3 N2", "R2").holds(at("M2")));
}

TEST_CASE("where there is no room for a wall, the frame is the game itself") {
  const Game game = diagram(kWall);
  CHECK(Frame{game, game.board().chain(at("C3"))}.game().fingerprint() == game.fingerprint());
}

}  // namespace
}  // namespace ponnuki
