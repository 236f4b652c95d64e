#include "lab/match/referee.hpp"

#include <fmt/core.h>

#include "judge/judgement.hpp"
#include "lab/engine_process.hpp"
#include "rules/explanation.hpp"
#include "rules/rule_fields.hpp"
#include "sgf/sgf_writer.hpp"

namespace ponnuki::lab {
namespace {

struct Forfeit {
  Color loser;
  Ending ending;
  std::string remark;
};

std::string with_seed(std::string command, std::uint64_t seed) {
  constexpr std::string_view kMark = "%SEED";
  for (std::size_t at = command.find(kMark); at != std::string::npos; at = command.find(kMark)) {
    command.replace(at, kMark.size(), std::to_string(seed % 2'000'000'000));
  }
  return command;
}

class Referee {
 public:
  Referee(const MatchConditions& conditions, int number, const PatternModel& model)
      : conditions_{conditions}, model_{model}, game_{conditions.start} {
    result_.number = number;
  }

  PlayedGame run() && {
    try {
      for (const Color color : kColors) start_engine(color);
      play_opening();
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
      throw Forfeit{color, lost.cause == EngineLost::Cause::hang ? Ending::hang : Ending::crash,
                    lost.what()};
    }
  }
  Reply send(Color color, const std::string& command) {
    return at_own_risk(color, [&](EngineProcess& engine) { return engine.send(command); });
  }
  Seconds cpu_time(Color color) {
    return at_own_risk(color, [](EngineProcess& engine) { return engine.cpu_time(); });
  }

  void require(Color color, const std::string& command) {
    const Reply reply = send(color, command);
    if (reply.success) return;
    throw InputError{
        fmt::format("{} refuses '{}': {}", conditions_.commands[side(color)], command, reply.text)};
  }

  void start_engine(Color color) {
    const std::string& command = conditions_.commands[side(color)];
    const std::uint64_t seed =
        scramble(scramble(conditions_.seed) + 2 * result_.number + side(color));
    engines_[color].emplace(with_seed(command, seed), "", conditions_.timeout, conditions_.verbose);
    try {
      engines_[color]->send("protocol_version");
    } catch (const EngineLost& lost) {
      if (result_.number > 2) throw Forfeit{color, Ending::crash, lost.what()};
      throw InputError{fmt::format("cannot start {}: {}", command, lost.what())};
    }

    send_rules(color);
    const BoardSize size = game_.size();
    require(color, size.is_square()
                       ? fmt::format("boardsize {}", size.columns)
                       : fmt::format("rectangular_boardsize {} {}", size.columns, size.rows));
    require(color, "clear_board");
    require(color, "komi " + to_string(game_.komi()));
    if (game_.handicap() > 0) {
      require(color, "set_free_handicap " + to_string(game_.board().all(Cell::black)));
    }
    if (const std::optional<TimeControl>& control = conditions_.time_control) {
      require(color, time_command(*control));
      clocks_[color].emplace(*control);
    }
    cpu_at_start_[color] = cpu_time(color);
  }

  // An engine without these commands must be given its rules by its options.
  void send_rules(Color color) {
    const Rules& rules = game_.rules();
    send(color,
         fmt::format("kgs-rules {}", rules.name == "new-zealand" ? "new_zealand" : rules.name));
    const Rules named = parse_rules(rules.name);
    for (const RuleField& field : rule_fields()) {
      const std::string value = field.get(rules);
      if (value != field.get(named)) {
        send(color, fmt::format("ponnuki-param {} {}", field.name, value));
      }
    }
  }

  static std::string time_command(const TimeControl& control) {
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

  void play_opening() {
    Random random{scramble(conditions_.seed) + (result_.number + 1) / 2};
    const std::unique_ptr<Prior> prior = model_.make_prior();
    for (int turn = 0; turn < conditions_.opening_moves; ++turn) {
      const Color color = game_.to_move();
      const Points moves = sensible_moves(game_, color);
      if (moves.empty()) return;
      std::vector<float> chances(moves.size());
      prior->predict(FastBoard{game_, color}, moves, chances);
      std::size_t drawn = 0;
      for (float rank = random.fraction(); drawn + 1 < moves.size() && rank >= chances[drawn];
           ++drawn) {
        rank -= chances[drawn];
      }
      game_.play({color, moves[drawn]});
      for (const Color listener : kColors) tell(listener, {color, moves[drawn]});
    }
  }

  void tell(Color listener, Move move) {
    const std::string command =
        fmt::format("play {} {}", initial(move.color), to_string(move.point));
    const Reply reply = send(listener, command);
    if (!reply.success) {
      throw Forfeit{listener, Ending::illegal_move,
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
      if (clock->has_run_out()) throw Forfeit{color, Ending::time, "its time ran out"};
    }
    if (reply.success && lower_case(reply.text) == "resign") return game_.resign(color);

    const std::optional<Point> point = to_point(reply.text);
    if (!reply.success || !point) {
      throw Forfeit{color, Ending::illegal_move, "it answered genmove with " + quote(reply.text)};
    }
    const Move move{color, *point};
    if (!game_.is_legal(move)) {
      throw Forfeit{color, Ending::illegal_move, explain_move(game_, move)};
    }
    game_.play(move);
    tell(opponent(color), move);
  }

  void declare_winner(std::optional<Color> color) {
    if (color) result_.winner = side(*color) == 0 ? Winner::first : Winner::second;
  }

  void declare_result() {
    const std::optional<Result> uncounted = game_.uncounted_result();
    const Result result =
        uncounted ? *uncounted : Judgement{game_, model_.playout_policy()}.result();
    declare_winner(result.winner);
    result_.result = to_string(result);
    if (!game_.is_over()) result_.ending = Ending::move_limit;
    if (result.kind == Result::Kind::resignation) result_.ending = Ending::resignation;
    if (result.kind == Result::Kind::no_result) result_.ending = Ending::no_result;
  }

  void declare(const Forfeit& forfeit) {
    const Color winner = opponent(forfeit.loser);
    declare_winner(winner);
    result_.result =
        fmt::format("{}+{}", initial(winner), forfeit.ending == Ending::time ? 'T' : 'F');
    result_.ending = forfeit.ending;
    result_.remark =
        fmt::format("{} engine: {}", side(forfeit.loser) == 0 ? "first" : "second", forfeit.remark);
  }

  const MatchConditions& conditions_;
  const PatternModel& model_;
  Game game_;
  GameResult result_;
  ByColor<std::optional<EngineProcess>> engines_;
  ByColor<std::optional<GameClock>> clocks_;
  ByColor<Seconds> cpu_at_start_;
};

}  // namespace

PlayedGame referee_game(const MatchConditions& conditions, int number, const PatternModel& model) {
  return Referee{conditions, number, model}.run();
}

}  // namespace ponnuki::lab
