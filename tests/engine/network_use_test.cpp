// When a genmove asks the network, and how often.

#include <atomic>

#include "evaluation/network_evaluator.hpp"
#include "support/session.hpp"

namespace ponnuki {
namespace {

// A kernel is a plain function, so its count cannot belong to a test.
std::atomic<int> layers_computed = 0;

Kernel counting_kernel() {
  Kernel kernel = available_kernels().front();
  kernel.convolve = [](const LayerTask& task) {
    static const Kernel fastest = available_kernels().front();
    ++layers_computed;
    fastest.convolve(task);
  };
  return kernel;
}

int layers_of_evaluation() {
  const int before = layers_computed;
  NetworkEvaluator evaluator{models().network(), counting_kernel()};
  evaluator.set_root(Game{BoardSize::square(5)}, Color::black, 0);
  evaluator.evaluate();
  return layers_computed - before;
}

// An engine whose time passes while the network runs, and a little whenever the clock is read, so
// that playouts end too.
struct CountingSession : Session {
  explicit CountingSession(std::string_view options, Seconds evaluation = Seconds{1})
      : Session{options, [this, evaluation] {
                  return evaluations() * evaluation + ++clock_reads * Seconds{0.0005};
                }} {
    Settings settings = engine.settings();
    settings.kernel = counting_kernel();
    engine.change_settings(settings);
  }

  int evaluations() const { return (layers_computed - at_start) / layers; }

  int evaluations_of(std::string_view commands) {
    const int before = evaluations();
    REQUIRE_FALSE((*this)(commands).starts_with('?'));
    return evaluations() - before;
  }

  int layers = layers_of_evaluation();
  int clock_reads = 0;
  int at_start = layers_computed;
};

std::string sample_game_before(int move) {
  return fmt::format("loadsgf {}/docs/sample-game.sgf {}", PONNUKI_SOURCE_DIR, move);
}

TEST_CASE("however slow the network, no step of a move oversteps a byo-yomi period") {
  // The opening, a lost game, the endgame, the pass, and an invasion after it.
  const std::string positions[]{sample_game_before(2), sample_game_before(41) + ";komi 60",
                                sample_game_before(56), sample_game_before(60),
                                sample_game_before(61) + ";play b J1"};
  for (const char* options : {"--playouts default", "--level 3"}) {
    for (const int evaluations_in_period : {1, 3, 7, 10, 11, 13, 15, 20, 40}) {
      for (const std::string& position : positions) {
        CountingSession session{options, Seconds{1.0 / evaluations_in_period}};
        session(position + ";kgs-time_settings byoyomi 0 1 1");
        const int used = session.evaluations_of(
            fmt::format("genmove {}", name(session.engine.game().to_move())));
        CHECK_MESSAGE(used < evaluations_in_period, std::string{options}, " ", position);
      }
    }
  }
}

TEST_CASE("with no time left, a fast network still moves, and playouts do for a slow one") {
  const auto evaluations = [](Seconds evaluation) {
    CountingSession session{"--size 9 --playouts default", evaluation};
    session("time_settings 5 0 0;time_left b 0 0");
    return session.evaluations_of("genmove b");
  };
  CHECK(evaluations(Seconds{0.0001}) > 0);
  CHECK(evaluations(Seconds{0.02}) == 0);
}

TEST_CASE("a short period is mostly spent on visits, and not on the root's symmetries") {
  CountingSession session{"--size 9 --playouts default", Seconds{1.0 / 15}};
  session("kgs-time_settings byoyomi 0 1 1;play b C3;play w F6");
  CHECK(session.engine.generate_move({}).analysis->new_visits >= 7);
  CHECK(session.evaluations() > 7);
}

TEST_CASE("without a game clock, a pass takes at most two seconds more than the move's time") {
  CountingSession session{"--playouts default --move-time 1 --komi 0.5", Seconds{1.0 / 15}};
  session.set_up("...XO../...XO../...XO../...XO../...XO../...XO../...XO..");
  CHECK(session.evaluations_of("genmove b") <= 3 * 15 + 2);
}

TEST_CASE("the solver asks for no advice once it is interrupted") {
  CountingSession session{""};
  session.set_up(".....OXXX/.....OXXX/OOOOOOXXX/XXXXXXXXX/X.X.XXXXX");
  Solver solver = session.engine.solver();
  solver.group(at("A3"));
  const int before = session.evaluations();
  Allowance interrupted{kNodesOfLife, [] { return true; }};
  solver.life(at("A3"), Color::black, interrupted);
  CHECK(session.evaluations() == before);
}

TEST_CASE("the flat player never asks the network, not even whether to pass") {
  CountingSession session{"--player flat --resign 0"};
  session.set_up(kWall);
  session("time_settings 600 0 0");
  session.play_out(40);
  CHECK(session.engine.game().ended_by_passes());
  CHECK(session.evaluations() == 0);
}

TEST_CASE("a level passes by the same search, whatever the evaluator option says") {
  const auto search_of_pass = [](std::string_view evaluator) {
    Session session{fmt::format("--level 3 --komi 0.5 --evaluator {}", evaluator)};
    session.set_up("...XO../...XO../...XO../...XO../...XO../...XO../...XO..");
    const Decision decision = session.engine.decide({});
    return std::pair{decision.analysis->new_visits, decision.analysis->best().lead};
  };
  CHECK(search_of_pass("playouts") == search_of_pass("network"));
}

TEST_CASE("a long race that a short search misreads is fought, and not resigned") {
  const std::string move = Session{"--playouts 30"}(
      fmt::format("loadsgf {}/tests/games/ring-race.sgf;genmove b", PONNUKI_SOURCE_DIR));
  CHECK_MESSAGE(has(" C8 E8 G8 J8 L8 N17 ", ' ' + move + ' '), move);
}

TEST_CASE("however slow the search, time is left to read a race that it would pass in") {
  for (const std::string_view clock : {"time_settings 0 1 0", "kgs-time_settings byoyomi 0 4 1"}) {
    CountingSession session{"--playouts default", Seconds{0.02}};
    session(fmt::format("loadsgf {}/tests/games/passed-race.sgf;{}", PONNUKI_SOURCE_DIR, clock));
    const std::string move = session("genmove w");
    CHECK_MESSAGE(has(" E10 F11 G10 ", ' ' + move + ' '), move);
  }
}

TEST_CASE("a race is given away for a larger one") {
  CHECK(Session{"--playouts 30"}(fmt::format("loadsgf {}/tests/games/two-races.sgf;genmove b",
                                             PONNUKI_SOURCE_DIR)) == "D14");
}

}  // namespace
}  // namespace ponnuki
