#include "gtp/commands.hpp"

#include "base/platform.hpp"
#include "gtp/arguments.hpp"

namespace ponnuki::gtp {

void add_commands(Dispatcher& dispatcher, Engine& engine, const Output& graphics) {
  const auto cpu_time = [](const Call&) {
    return fmt::format("{:.3f}", platform::cpu_time().count());
  };
  dispatcher.add("name", [](const Call&) { return "Ponnuki"; });
  dispatcher.add("version", [](const Call&) { return PONNUKI_VERSION; });
  dispatcher.add("cputime", cpu_time);
  dispatcher.add("gomill-cpu_time", cpu_time);

  add_game_commands(dispatcher, engine, graphics);
  add_query_commands(dispatcher, engine);
  add_settings_commands(dispatcher, engine);
  add_kata_rules_commands(dispatcher, engine);
  add_clock_commands(dispatcher, engine);
  add_record_commands(dispatcher, engine);
  add_regression_commands(dispatcher, engine);
  add_reading_commands(dispatcher, engine);
  add_coach_commands(dispatcher, engine);
  add_scoring_commands(dispatcher, engine);
  add_analysis_commands(dispatcher, engine);
  add_gogui_commands(dispatcher, engine);
  if (engine.settings().gogui_ruler) add_ruler_commands(dispatcher, engine);
}

Request request_for(const Engine& engine, const Call& call) {
  return {.color = call.words.empty() ? engine.game().to_move() : read_color(call.words[0]),
          .stop = call.signals.interrupt};
}

Allowance allowance_for(const Call& call, int nodes) {
  return Allowance{nodes, [&call] { return call.signals.interrupt.stop_requested(); }};
}

void Family::add(std::string_view synopsis, std::string (*handler)(Engine&, const Call&)) {
  dispatcher_.add(synopsis,
                  [&engine = engine_, handler](const Call& call) { return handler(engine, call); });
}

void Family::add(std::string_view synopsis, void (*handler)(Engine&, const Call&)) {
  dispatcher_.add(synopsis, [&engine = engine_, handler](const Call& call) {
    handler(engine, call);
    return "";
  });
}

}  // namespace ponnuki::gtp
