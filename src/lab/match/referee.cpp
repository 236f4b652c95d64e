#include "lab/match/referee.hpp"

#include <fmt/core.h>
#include <boost/algorithm/string/replace.hpp>

#include "engine/thinker.hpp"
#include "records/writer.hpp"
#include "remote/engine.hpp"
#include "rules/explanation.hpp"

namespace ponnuki::lab {
namespace {

using remote::EngineLost;
using remote::Reply;

struct Forfeit {
  Color loser;
  GameEnd ending;
  std::string remark;
};

std::string with_seed(const std::string& command, std::uint64_t seed) {
  return boost::replace_all_copy(command, "%SEED", std::to_string(seed % 2'000'000'000));
}

std::string time_command(const TimeControl& control) {
  const double main = control.main.count();
  if (control.increment > Seconds{0}) {
    return fmt::format("kata-time_settings fischer {} {}", main, control.increment.count());
  }
  if (control.periods > 1) {
    return fmt::format("kgs-time_settings byoyomi {} {} {}", main, control.period.count(),
                       control.periods);
  }
  return fmt::format("time_settings {} {} {}", main, control.period.count(),
                     control.periods * control.moves_per_period);
}

class Referee {
 public:
  Referee(const MatchConditions& conditions, int number, const Models& models)
      : conditions_{conditions}, models_{models}, game_{conditions.start} {
    result_.number = number;
  }

  PlayedGame run(const std::vector<Move>& opening) && {
    if (conditions_.referee) start(counter_, *conditions_.referee, 0, {});
    try {
      for (const Color color : kColors) start_player(color);
      play_opening(opening);
      while (!game_.is_over() && game_.move_count() < conditions_.move_limit) play_turn();
      declare_result();
      for (const Color color : kColors) {
        result_.efforts[side(color)].cpu =
            std::max(cpu_time(color) - cpu_at_start_[color], Seconds{0});
      }
    } catch (const Forfeit& forfeit) {
      // An engine that goes wrong after the result is known has not lost by it.
      if (result_.result.empty()) declare(forfeit);
      result_.efforts = {};
    }
    const ByColor<std::string> players{conditions_.commands[side(Color::black)],
                                       conditions_.commands[side(Color::white)]};
    return {result_, sgf::write_record(game_, {result_.result, players, result_.remark}) + '\n'};
  }

 private:
  int side(Color color) const {
    return (color == Color::black) == (result_.number % 2 == 1) ? 0 : 1;
  }

  template <typename Action>
  auto at_own_risk(Color color, const Action& action) {
    try {
      return action(*engines_[color]);
    } catch (const EngineLost& lost) {
      throw Forfeit{color, lost.cause == EngineLost::Cause::hang ? GameEnd::hang : GameEnd::crash,
                    lost.what()};
    }
  }
  Reply send(Color color, const std::string& command) {
    return at_own_risk(color, [&](remote::Engine& engine) { return engine.send(command); });
  }
  Seconds cpu_time(Color color) {
    return at_own_risk(color, [](remote::Engine& engine) { return engine.cpu_time(); });
  }

  // Not being able to play at all is no loss, but the end of the match.
  void start(std::optional<remote::Engine>& engine, const std::string& command, std::uint64_t seed,
             const std::optional<TimeControl>& control) try {
    engine.emplace(remote::Launch{with_seed(command, seed), {}, conditions_.verbose},
                   conditions_.timeout);
    engine->send("protocol_version");
    engine->send_game(game_);
    if (control) engine->require(time_command(*control));
  } catch (const EngineLost& lost) {
    throw InputError{fmt::format("cannot start {}: {}", command, lost.what())};
  }

  void start_player(Color color) {
    const std::uint64_t seed =
        scramble(scramble(conditions_.seed) + 2 * result_.number + side(color));
    start(engines_[color], conditions_.commands[side(color)], seed, conditions_.time_control);
    if (conditions_.time_control) clocks_[color].emplace(*conditions_.time_control);
    cpu_at_start_[color] = cpu_time(color);
  }

  void play_opening(const std::vector<Move>& opening) {
    for (const Move move : opening) {
      game_.play(move);
      for (const Color listener : kColors) tell(listener, move);
    }
  }

  void tell(Color listener, Move move) {
    const std::string command = remote::play_command(move);
    const Reply reply = send(listener, command);
    if (!reply.success) {
      throw Forfeit{listener, GameEnd::illegal_move,
                    fmt::format("it refused the legal '{}': {}", command, reply.text)};
    }
  }

  void play_turn() {
    const Color color = game_.to_move();
    const Seconds start = wall_time();
    const Reply reply = send(color, fmt::format("genmove {}", initial(color)));
    ++result_.efforts[side(color)].moves;
    if (std::optional<GameClock>& clock = clocks_[color]) {
      clock->spend(wall_time() - start);
      if (clock->has_run_out()) throw Forfeit{color, GameEnd::time, "its time ran out"};
    }
    if (reply.success && lower_case(reply.text) == "resign") return game_.resign(color);

    const std::optional<Point> point = to_point(reply.text);
    if (!reply.success || !point) {
      throw Forfeit{color, GameEnd::illegal_move, "it answered genmove with " + quote(reply.text)};
    }
    const Move move{color, *point};
    if (!game_.is_legal(move)) {
      throw Forfeit{color, GameEnd::illegal_move, explain_move(game_, move)};
    }
    game_.play(move);
    tell(opponent(color), move);
  }

  void declare_winner(std::optional<Color> color) {
    if (color) result_.winner = side(*color) == 0 ? Winner::first : Winner::second;
  }

  Result count() {
    if (!counter_) {
      const Settings settings;
      return Thinker{settings, models_, wall_time, {}}.appraise(game_, {}, {}).reckoning.result();
    }
    try {
      counter_->send_game(game_);
      const std::string score = counter_->require("final_score");
      if (const std::optional<Score> lead = to_black_lead(score)) {
        return counted_result(game_.rules(), *lead);
      }
      throw InputError{"the referee answered final_score with " + quote(score)};
    } catch (const EngineLost& lost) {
      throw InputError{fmt::format("the referee was lost: {}", lost.what())};
    }
  }

  void declare_result() {
    const std::optional<Result> uncounted = game_.uncounted_result();
    const Result result = uncounted ? *uncounted : count();
    declare_winner(result.winner);
    result_.result = to_string(result);
    if (!game_.is_over()) result_.ending = GameEnd::move_limit;
    if (result.kind == Result::Kind::resignation) result_.ending = GameEnd::resignation;
    if (result.kind == Result::Kind::no_result) result_.ending = GameEnd::no_result;
  }

  void declare(const Forfeit& forfeit) {
    const Color winner = opponent(forfeit.loser);
    declare_winner(winner);
    result_.result =
        fmt::format("{}+{}", initial(winner), forfeit.ending == GameEnd::time ? 'T' : 'F');
    result_.ending = forfeit.ending;
    result_.remark =
        fmt::format("{} engine: {}", side(forfeit.loser) == 0 ? "first" : "second", forfeit.remark);
  }

  const MatchConditions& conditions_;
  const Models& models_;
  Game game_;
  GameResult result_;
  ByColor<std::optional<remote::Engine>> engines_;
  std::optional<remote::Engine> counter_;
  ByColor<std::optional<GameClock>> clocks_;
  ByColor<Seconds> cpu_at_start_;
};

}  // namespace

PlayedGame referee_game(const MatchConditions& conditions, int number,
                        const std::vector<Move>& opening, const Models& models) {
  return Referee{conditions, number, models}.run(opening);
}

}  // namespace ponnuki::lab
