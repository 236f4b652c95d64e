#include "board/move_effects.hpp"
#include "support/fixtures.hpp"

namespace ponnuki {
namespace {

Neighbourhood neighbourhood_from_scratch(const Board& board, Point point) {
  std::uint32_t code = 0;
  for (int direction = 0; direction < 4; ++direction) {
    const Point near = point.neighbours()[direction];
    Side side = board[near] == Cell::edge ? Side::edge : Side::empty;
    if (is_stone(board[near])) {
      side = chain_side(board[near], static_cast<int>(board.liberties(board.chain(near)).size()));
    }
    code |= Neighbourhood::bits(direction, side, board[point.diagonals()[direction]]);
  }
  return Neighbourhood{code};
}

void require_same_chains(const FastBoard& fast, const Board& board) {
  for (const Points& chain : board.chains()) {
    Points liberties = board.liberties(chain);
    std::ranges::sort(liberties);
    const LibertySet kept = fast.liberties(chain.back());
    REQUIRE(fast[chain.back()] == board[chain.back()]);
    REQUIRE(fast.chain_size(chain.back()) == std::ssize(chain));
    REQUIRE(kept.count() == std::ssize(liberties));
    if (kept.count() == 1) REQUIRE(kept.only() == liberties[0]);
    if (kept.count() == 2) REQUIRE(kept.both() == std::array{liberties[0], liberties[1]});
  }
}

void require_same(const FastBoard& fast, const Game& game) {
  const Board& board = game.board();
  REQUIRE(fast.hash() == board.hash());
  REQUIRE(fast.empties().size() == board.all(Cell::empty).size());
  require_same_chains(fast, board);
  for (const Point point : fast.empties()) {
    const Move move{fast.to_move(), point};
    REQUIRE(fast.neighbourhood(point) == neighbourhood_from_scratch(board, point));
    Board after = board;
    const Removal removal = after.play(move);
    REQUIRE(fast.is_legal(point) == (game.is_legal(move) && removal.suicided.empty()));
    if (!removal.suicided.empty() || !removal.captured.empty()) continue;
    REQUIRE(is_self_atari(fast, move.color, point) ==
            (after.liberties(after.chain(point)).size() == 1));
  }
}

TEST_CASE("the playout board agrees with the rules core move for move") {
  Random random{5};
  for (const BoardSize size :
       {BoardSize{1, 1}, {2, 2}, {1, 9}, {25, 2}, {5, 5}, {9, 9}, {3, 25}, {13, 13}}) {
    Game game{size, {.ko = Ko::simple, .suicide = Suicide::groups}};
    FastBoard fast{game, Color::black};
    for (int turn = 0; turn < 500; ++turn) {
      Points moves = game.legal_points(game.to_move());
      moves.push_back(kPass);
      const Point move = moves[random.below(static_cast<int>(moves.size()))];
      fast.play(move);
      game.play({game.to_move(), move});
      require_same(fast, game);
      if (turn % 10 == 0) require_same(FastBoard{game, game.to_move()}, game);
    }
  }
}

TEST_CASE("the largest capture fits") {
  Game game{BoardSize::square(kMaxSide)};
  std::vector<Placement> stones;
  for (const Point point : game.size().points()) {
    if (point != at("N13")) stones.push_back({point, Cell::white});
  }
  game.set_up(stones, Color::black);
  FastBoard fast{game, Color::black};
  fast.play(at("N13"));
  play(game, "b N13");
  CHECK(fast.stone_count(Color::white) == 0);
  require_same_chains(fast, game.board());
}

TEST_CASE("a chain that was set up without liberties is left out") {
  const FastBoard fast{diagram("OX./X../...").board(), Color::black};
  CHECK(fast[at("A3")] == Cell::empty);
  CHECK(fast.liberty_count(at("B3")) == 3);
}

TEST_CASE("a sacrifice has a purpose only if it leaves a dead shape in a group with no other eye") {
  const auto is_pointless = [](std::string_view rows) {
    return is_pointless_sacrifice({diagram(rows).board(), Color::black}, at("B3"));
  };
  CHECK_FALSE(is_pointless("O.XX.OX./OOOOOOX./XXXXXXX."));
  CHECK(is_pointless("O.XXX.OX/OOOOOOOX/XXXXXXX."));
  CHECK(is_pointless("O.XX.O.O/OOOOOOOO/XXXXXXX."));
}

}  // namespace
}  // namespace ponnuki
