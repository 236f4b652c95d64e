#include "base/error.hpp"
#include "rules/diagram.hpp"
#include "rules/explanation.hpp"
#include "support/fixtures.hpp"

namespace ponnuki {
namespace {

int count_legal_positions(BoardSize size) {
  const Points points = size.points();
  Board board{size};
  for (int legal = 0;;) {
    const auto breathes = [&](const Points& chain) { return !board.liberties(chain).empty(); };
    legal += std::ranges::all_of(board.chains(), breathes) ? 1 : 0;
    // Count up in base three.
    auto digit = points.begin();
    for (; digit != points.end() && board[*digit] == Cell::white; ++digit) {
      board.set(*digit, Cell::empty);
    }
    if (digit == points.end()) return legal;
    board.set(*digit, board[*digit] == Cell::empty ? Cell::black : Cell::white);
  }
}

int count_games(Game& game) {
  if (game.ended_by_passes()) return 1;
  Points moves = game.legal_points(game.to_move());
  moves.push_back(kPass);
  int games = 0;
  for (const Point move : moves) {
    game.play({game.to_move(), move});
    games += count_games(game);
    game.undo();
  }
  return games;
}

// The rules as the manual states them, over the whole list of arrangements.
bool repeats(const std::vector<Board>& boards, const std::vector<Move>& moves, Color mover,
             const Board& after, const Rules& rules) {
  const int now = static_cast<int>(moves.size());
  if (rules.ko == Ko::ing && after == boards[now]) return true;
  for (int i = 0; i <= now; ++i) {
    if (boards[i] != after) continue;
    const Color left_by = i > 0 ? moves[i - 1].color : opponent(now > 0 ? moves[0].color : mover);
    const bool passed_since =
        std::any_of(moves.begin() + i, moves.end(), [](Move move) { return move.point.is_pass(); });
    const bool same_play = i > 0 && boards[i - 1] == boards[now];
    if (rules.ko == Ko::positional || (rules.ko == Ko::simple && i == now - 1) ||
        (rules.ko == Ko::recent && i > now - rules.ko_window) ||
        (rules.ko == Ko::situational && left_by == mover) ||
        (rules.ko == Ko::ing && left_by == mover && (!passed_since || same_play))) {
      return true;
    }
  }
  return false;
}

Move random_move(const Game& game, Random& random) {
  const Color color = random.below(10) == 0 ? opponent(game.to_move()) : game.to_move();
  Points moves = game.legal_points(color);
  moves.push_back(kPass);
  return {color, moves[random.below(static_cast<int>(moves.size()))]};
}

TEST_CASE("the numbers of legal positions are the published ones") {
  CHECK(count_legal_positions(BoardSize::square(1)) == 1);
  CHECK(count_legal_positions(BoardSize::square(2)) == 57);
  CHECK(count_legal_positions(BoardSize::square(3)) == 12'675);
}

TEST_CASE("the numbers of Tromp-Taylor games are the published ones") {
  for (const auto& [columns, games] : {std::pair{1, 1}, {2, 9}, {3, 907}}) {
    Game game{{columns, 1}, parse_rules("tromp-taylor")};
    CHECK(count_games(game) == games);
  }
}

TEST_CASE(
    "each repetition rule bans what its definition says, in the game and in a search's line") {
  Random random{1};
  for (const Ko ko : {Ko::simple, Ko::recent, Ko::positional, Ko::situational, Ko::ing}) {
    int bans = 0;
    for (int round = 0; round < 40; ++round) {
      Game game{{2 + round % 2, 2}, {.ko = ko, .suicide = Suicide::always}};
      std::vector boards{game.board()};
      std::vector<Move> moves;
      History early = game.history();
      std::vector<Turn> line;
      for (int turn = 0; turn < 60; ++turn) {
        for (const Color color : kColors) {
          for (const Point point : game.board().all(Cell::empty)) {
            Board after = game.board();
            after.play({color, point});
            const bool is_banned = repeats(boards, moves, color, after, game.rules());
            REQUIRE(game.is_legal({color, point}) != is_banned);
            REQUIRE(early.bans(game.rules(), color, after.hash(), line) == is_banned);
            bans += is_banned ? 1 : 0;
          }
        }
        const Move move = moves.emplace_back(random_move(game, random));
        game.play(move);
        boards.push_back(game.board());
        line.push_back({game.board().hash(), move.color, move.point.is_pass()});
        if (turn == round) {
          early = game.history();
          line.clear();
        }
      }
    }
    CHECK(bans > 50);
  }
}

TEST_CASE("undo restores everything") {
  Random random{2};
  for (const Rules& rules : kRuleSets) {
    Game game{{4, 3}, rules};
    std::vector<Game> earlier;
    for (int turn = 0; turn < 200; ++turn) {
      earlier.push_back(game);
      game.play(random_move(game, random));
    }
    for (; !earlier.empty(); earlier.pop_back()) {
      game.undo();
      const Game& then = earlier.back();
      REQUIRE(game.board() == then.board());
      REQUIRE(draw_game(game) == draw_game(then));
      REQUIRE(game.fingerprint() == then.fingerprint());
      REQUIRE(game.was_resumed() == then.was_resumed());
      for (const Color color : kColors) {
        REQUIRE(game.legal_points(color) == then.legal_points(color));
      }
    }
  }
}

TEST_CASE("two passes end the game, and a play resumes it") {
  Game game{BoardSize::square(5)};
  play(game, "b C3 w pass");
  CHECK_FALSE(game.is_over());
  play(game, "b pass");
  CHECK(game.is_over());
  play(game, "w A1");
  CHECK_FALSE(game.is_over());
  CHECK(game.was_resumed());
}

TEST_CASE("a cycle has no result at its third time, unless someone has passed") {
  Game game = diagram("O.O.X.X/XO...XO/......./......./......./OX...OX/X.X.O.O", "japanese");
  const std::string_view cycle = "b B7 w F7 b F1 w B1 b G7 w A7 b A1 w G1";
  play(game, cycle);
  CHECK_FALSE(game.is_over());
  SUBCASE("no pass") {
    play(game, cycle);
    CHECK(to_string(game.uncounted_result().value()) == "Void");
  }
  SUBCASE("passes between") {
    play(game, "b pass w pass");
    play(game, cycle);
    CHECK_FALSE(game.is_over());
  }
}

TEST_CASE("a game ends at its limit with an error, and can still be undone") {
  Game game{BoardSize::square(2)};
  while (game.move_count() < Game::kMaxMoves) game.play({game.to_move(), kPass});
  CHECK_THROWS_AS(game.play({Color::black, at("A1")}), InputError);
  game.undo();
  play(game, "b A1");
}

TEST_CASE("a refused move is explained") {
  Game game = diagram(".XO../XO.O./.XO../...O./..O.O");
  play(game, "b C4");
  CHECK(has(explain_move(game, {Color::white, at("B4")}), "repeat the position"));
  CHECK(has(explain_move(game, {Color::white, at("C4")}), "occupied"));
  CHECK(has(explain_move(game, {Color::black, at("D1")}), "suicide"));
  CHECK(has(explain_move(game, {Color::black, at("F1")}), "off the 5x5 board"));
  CHECK(has(explain_move(game, {Color::black, at("A1")}), "is legal"));
}

}  // namespace
}  // namespace ponnuki
