#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "lab/opinion.hpp"
#include "lab/progress.hpp"
#include "lab/ring_race.hpp"
#include "lab/tool.hpp"
#include "records/writer.hpp"

namespace ponnuki::lab {
namespace {

// Against the best resistance, until a ring is captured.
bool wins(remote::Engine& engine, RingRace& race) {
  Game& game = race.game;
  const Color color = game.to_move();
  engine.send_game(game);
  while (!race.winner() && !game.is_over()) {
    if (game.to_move() != color) {
      const Move move{opponent(color), race.best_move()};
      game.play(move);
      engine.require(remote::play_command(move));
      continue;
    }
    const std::string reply = engine.require(fmt::format("genmove {}", initial(color)));
    const std::optional<Point> point = to_point(reply);
    if (point && game.is_legal({color, *point})) {
      game.play({color, *point});
    } else if (lower_case(reply) == "resign") {
      game.resign(color);
    } else {
      throw InputError{"the engine answered genmove with " + quote(reply)};
    }
  }
  return race.winner() == color;
}

int run_races(const Arguments& arguments) {
  const int count = arguments.integer("races", 1, 1'000'000);
  remote::Engine engine{{arguments.text("engine")}, kJudgePatience};
  Random random{static_cast<std::uint64_t>(arguments.integer("seed", 0, 1'000'000'000))};
  int won = 0;
  for (int number = 1; number <= count; ++number) {
    show_progress(fmt::format("Race {} of {}", number, count));
    RingRace race = RingRace::draw(random);
    if (wins(engine, race)) {
      ++won;
    } else {
      print_line(fmt::format("Race {} is lost{}: {}", number,
                             race.game.resigned() ? " by resignation" : "",
                             sgf::write_record(race.game, {})));
    }
  }
  print_line(fmt::format("{} of {} races won", won, count));
  return won == count ? 0 : 1;
}

}  // namespace

Tool races_tool() {
  return {"races",
          "",
          "Give an engine capturing races between two rings, which it can win",
          {{"engine", "COMMAND", "a GTP engine"},
           {"races", "N", "drawn at random", "50"},
           {"seed", "N", "of the drawing", "1"}},
          run_races};
}

}  // namespace ponnuki::lab
