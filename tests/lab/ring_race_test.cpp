#include "lab/ring_race.hpp"

#include "solver/life_solver.hpp"
#include "solver/races.hpp"
#include "support/session.hpp"

namespace ponnuki::lab {
namespace {

std::optional<Color> winner_at_best_play(RingRace race) {
  while (!race.winner() && !race.game.is_over()) {
    race.game.play({race.game.to_move(), race.best_move()});
  }
  return race.winner();
}

TEST_CASE("the side to move wins a drawn race, and loses it by the move after those to spare") {
  Random random{1};
  for (int number = 0; number < 4; ++number) {
    CAPTURE(number);
    RingRace race = RingRace::draw(random);
    const Color color = race.game.to_move();
    CHECK(winner_at_best_play(race) == color);

    const int to_spare = race.liberties(color) - race.liberties(opponent(color));
    for (int pass = 0; pass < to_spare; ++pass) {
      race.game.play({color, kPass});
      race.game.play({opponent(color), race.best_move()});
    }
    CHECK(winner_at_best_play(race) == color);
    race.game.play({color, kPass});
    CHECK(winner_at_best_play(race) == opponent(color));
  }
}

TEST_CASE("the solver reads a long race as counting does, though both rings look alive") {
  Random random{2};
  for (int number = 0; number < 8; ++number) {
    CAPTURE(number);
    const RingRace race = RingRace::draw(random);
    const Board& board = race.game.board();
    Evidence all_alive;
    for (const Color color : kColors) {
      for (const Point point : board.all(stone(color))) {
        all_alive.ownership.black[point] = static_cast<float>(sign(color));
      }
    }
    const std::vector<LongRace> found = long_races(board, all_alive);
    REQUIRE(found.size() == 2);
    for (const LongRace& one : found) {
      LifeSolver solver{race.game, one.region};
      for (const Color first : kColors) {
        Allowance allowance{kNodesOfRaces};
        const ProofStatus status = solver.probe(first, allowance);
        REQUIRE(status.numbers.is_solved());
        CHECK(status.numbers.is_won() ==
              (race.liberties(first) >= race.liberties(opponent(first))));
      }
    }
  }
}

TEST_CASE("the count of a long race goes to the ring with more liberties") {
  Random random{3};
  for (int counted = 0; counted < 3;) {
    const RingRace race = RingRace::draw(random);
    const Color color = race.game.to_move();
    if (race.liberties(color) == race.liberties(opponent(color))) continue;
    ++counted;
    CAPTURE(counted);
    Session session;
    session.engine.set_up(race.game.steps().front().setup, color);
    CHECK(session("play b pass;play w pass;final_score").front() == initial(color));
  }
}

TEST_CASE("the engine wins long races that its network misreads") {
  Random random{1};
  for (int played = 0; played < 2;) {
    RingRace race = RingRace::draw(random);
    Game& game = race.game;
    const Color color = game.to_move();
    if (race.liberties(color) != 7) continue;
    ++played;
    CAPTURE(played);
    Session session{"--playouts 30"};
    session.engine.set_up(game.steps().front().setup, color);
    while (!race.winner() && !game.is_over()) {
      if (game.to_move() == color) {
        game.play({color, at(session(fmt::format("genmove {}", initial(color))))});
      } else {
        game.play({opponent(color), race.best_move()});
        REQUIRE(session.engine.play(std::array{*game.recent_move()}));
      }
    }
    CHECK(race.winner() == color);
  }
}

}  // namespace
}  // namespace ponnuki::lab
