#include "support/session.hpp"

namespace ponnuki {
namespace {

// Time passes only when the clock is read, which a search does once for each playout.
struct SimulatedTime {
  Seconds now{0};
  Seconds tick;

  Clock clock() {
    return [this] { return now += tick; };
  }
};

Settings clock_only(std::uint64_t seed) {
  Settings settings;
  settings.threads = 1;
  settings.seed = seed;
  settings.resign_below = 0;
  return settings;
}

// Plays a 7x7 game against a referee's clock, with some lag, and returns the share of its time that
// Black used.
double play_timed_game(const TimeControl& control, std::uint64_t seed) {
  SimulatedTime time{.tick = Seconds{0.002}};
  Engine engine{clock_only(seed), model, time.clock()};
  engine.new_game(BoardSize::square(7));
  engine.set_time_control(control);
  std::array referee{GameClock{control}, GameClock{control}};
  Seconds black_used{0};
  for (int turn = 0; !engine.game().is_over(); ++turn) {
    const Seconds start = time.now;
    engine.generate_move({.color = engine.game().to_move()});
    referee[turn % 2].spend(time.now - start + Seconds{0.002});
    REQUIRE_FALSE(referee[turn % 2].has_run_out());
    if (turn % 2 == 0) black_used += time.now - start;
  }
  const Seconds each_move = control.period / control.moves_per_period + control.increment;
  return black_used / (control.main + each_move * (engine.game().move_count() / 2));
}

TEST_CASE("under short clocks of each kind, no game is lost on time and half the time is used") {
  constexpr int kGames = 6;
  for (const TimeControl& control : {TimeControl{.main = Seconds{3}},
                                     {Seconds{0.5}, Seconds{1}, 1, 10},
                                     {Seconds{0}, Seconds{0.1}, 1},
                                     {.main = Seconds{1}, .increment = Seconds{0.1}}}) {
    double used = 0;
    for (int seed = 0; seed < kGames; ++seed) used += play_timed_game(control, seed) / kGames;
    CHECK_MESSAGE(used > 0.5, control.main.count());
  }
}

TEST_CASE("absolute time lasts against an opponent who will not stop") {
  const TimeControl control{.main = Seconds{20}};
  const Game game{BoardSize::square(19)};
  GameClock clock{control};
  for (int move = 0; move < 400; ++move) clock.spend(*clock.budget(game).longest + Seconds{0.004});
  CHECK_FALSE(clock.has_run_out());
}

TEST_CASE("byo-yomi is used but not exceeded, and time_left then counts periods") {
  SimulatedTime time{.tick = Seconds{0.02}};
  Session session{"--playouts default", time.clock()};
  session("kgs-time_settings byoyomi 0 5 3;time_left b 5 3;genmove b");
  CHECK(time.now > Seconds{3});
  CHECK(time.now < Seconds{5});
}

TEST_CASE("a negative time_left means that no time is left") {
  SimulatedTime time{.tick = Seconds{0.01}};
  Session session{"--playouts default --size 9", time.clock()};
  session("time_settings 600 30 5;time_left b -1 0;genmove b");
  CHECK(time.now < Seconds{0.2});
}

TEST_CASE("the clock passes from main time through its periods") {
  GameClock clock{{Seconds{10}, Seconds{5}, 2}};
  clock.spend(Seconds{14});
  clock.spend(Seconds{9});
  clock.spend(Seconds{4.9});
  CHECK_FALSE(clock.has_run_out());
  clock.spend(Seconds{5.1});
  CHECK(clock.has_run_out());
}

}  // namespace
}  // namespace ponnuki
