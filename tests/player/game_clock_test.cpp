#include "player/player.hpp"
#include "player/time_plan.hpp"
#include "search/tree_search.hpp"
#include "support/scripted.hpp"
#include "support/session.hpp"

namespace ponnuki {
namespace {

// Time passes whenever the clock is read.
struct SimulatedTime {
  Seconds now{0};
  Seconds tick;

  Clock clock() {
    return [this] { return now += tick; };
  }
};

// Plays most of a 9x9 game against a referee's clock, with some lag, and returns the share of its
// time that Black used. Only evaluations take time.
double play_timed_game(const TimeControl& control, Seconds evaluation_time) {
  Seconds now{0};
  ScriptedEvaluator evaluator;
  evaluator.on_evaluation = [&] { now += evaluation_time; };
  TreeSearch search{evaluator, {.first_play_reduction = 0}};  // It stays in doubt.
  Game game{BoardSize::square(9)};
  ByColor<GameClock> own{{GameClock{control}, GameClock{control}}};
  ByColor<GameClock> referee = own;
  Seconds black_used{0};
  while (!game.is_over() && game.move_count() < 62) {
    const Seconds start = now;
    const Color color = game.to_move();
    const SearchTask task{
        .color = color, .budget = plan_time(own[color], game), .clock = [&] { return now; }};
    game.play({color,
               Player{search, evaluator, {}, {.is_on_the_clock = true}}.decide(game, task).move()});
    own[color].spend(now - start);
    referee[color].spend(now - start + Seconds{0.002});
    REQUIRE_FALSE(referee[color].has_run_out());
    if (color == Color::black) black_used += now - start;
  }
  const Seconds each_move = control.period / control.moves_per_period + control.increment;
  return black_used / (control.main + each_move * (game.move_count() / 2));
}

TEST_CASE("under short clocks of each kind, no game is lost on time and half the time is used") {
  for (const TimeControl& control : {TimeControl{.main = Seconds{3}},
                                     {Seconds{0.5}, Seconds{1}, 1, 10},
                                     {Seconds{0}, Seconds{0.1}, 1},
                                     {.main = Seconds{1}, .increment = Seconds{0.1}}}) {
    for (const double seconds : {0.0003, 0.002}) {
      CHECK_MESSAGE(play_timed_game(control, Seconds{seconds}) > 0.5, control.main.count());
    }
  }
}

TEST_CASE("a slow judgement leaves the search most of the move's time") {
  Seconds now{0};
  ScriptedEvaluator evaluator;
  evaluator.owners = drawn_evidence("bbXOw/bbXOw/bbXOw/bbXOw/bbXOw").ownership;
  evaluator.on_evaluation = [&] { now += Seconds{0.01}; };
  TreeSearch search{evaluator};
  const SearchTask task{.budget = {.longest = Seconds{1}}, .clock = [&] { return now; }};
  const Decision decision =
      Player{search, evaluator, {}, {.is_on_the_clock = true}}.decide(diagram(kWall), task);
  CHECK(now < Seconds{1.02});
  REQUIRE(decision.analysis);
  CHECK(decision.analysis->new_visits > 50);
  CHECK(decision.analysis->new_visits < 70);
}

TEST_CASE("absolute time lasts against an opponent who will not stop") {
  struct Ordeal {
    int side;
    Seconds main;
    Seconds lag;
    int moves;
  };
  for (const auto [side, main, lag, moves] : {Ordeal{5, Seconds{1}, Seconds{0.004}, 70},
                                              {19, Seconds{20}, Seconds{0.004}, 500},
                                              {9, Seconds{600}, Seconds{0.1}, 200}}) {
    const Game game{BoardSize::square(side)};
    GameClock clock{{.main = main}};
    for (int move = 0; move < moves; ++move) clock.spend(*plan_time(clock, game).longest + lag);
    CHECK_MESSAGE(!clock.has_run_out(), side);
  }
}

TEST_CASE("most of an increment is spent, but not before it has been earned") {
  const auto plan = [](Seconds main) {
    return plan_time(GameClock{{.main = main, .increment = Seconds{10}}},
                     Game{BoardSize::square(19)});
  };
  CHECK(plan(Seconds{60}).usual > Seconds{8});
  CHECK(plan(Seconds{60}).usual < Seconds{12});
  CHECK(plan(Seconds{2}).longest < Seconds{1.5});
}

TEST_CASE("a search may stop early only if the time that it saves can still be used") {
  const auto may_stop_early = [](const TimeControl& control) {
    return plan_time(GameClock{control}, Game{BoardSize::square(9)}).may_stop_early;
  };
  CHECK(may_stop_early({.main = Seconds{60}}));
  CHECK(may_stop_early({Seconds{0}, Seconds{60}, 1, 10}));
  CHECK_FALSE(may_stop_early({Seconds{0}, Seconds{10}, 3}));
  CHECK_FALSE(may_stop_early({.main = Seconds{60}, .increment = Seconds{5}, .cap = Seconds{60}}));
}

TEST_CASE("byo-yomi is used but not exceeded, and time_left then counts periods") {
  SimulatedTime time{.tick = Seconds{0.02}};
  Session session{"--playouts default", time.clock()};
  session("kgs-time_settings byoyomi 0 5 3;time_left b 5 3;genmove b");
  CHECK(time.now > Seconds{3});
  CHECK(time.now < Seconds{5});
}

TEST_CASE("on a clock of days, a move comes within a minute") {
  SimulatedTime time{.tick = Seconds{0.2}};
  Session session{"--playouts default --size 9", time.clock()};
  session("time_settings 604800 86400 1;time_left b 604800 0;genmove b");
  CHECK(time.now > Seconds{3});
  CHECK(time.now < Seconds{62});
}

TEST_CASE("a Fischer bank that is sent as the time for one stone is not spent on one move") {
  SimulatedTime time{.tick = Seconds{0.02}};
  Session session{"--playouts default --size 9", time.clock()};
  session("kgs-time_settings canadian 30 1 1;time_left b 30 1;genmove b");
  CHECK(time.now > Seconds{0.2});
  CHECK(time.now < Seconds{7});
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
