#pragma once

#include "engine/engine.hpp"
#include "gtp/dispatcher.hpp"

namespace ponnuki::gtp {

// Gives the dispatcher every command for this engine. `graphics` takes GoGui's live graphics, which
// belong on standard error.
void add_commands(Dispatcher& dispatcher, Engine& engine, const Output& graphics = {});

// The families, one file each.
void add_game_commands(Dispatcher& dispatcher, Engine& engine, const Output& graphics);
void add_query_commands(Dispatcher& dispatcher, Engine& engine);
void add_settings_commands(Dispatcher& dispatcher, Engine& engine);
void add_kata_rules_commands(Dispatcher& dispatcher, Engine& engine);
void add_clock_commands(Dispatcher& dispatcher, Engine& engine);
void add_record_commands(Dispatcher& dispatcher, Engine& engine);
void add_regression_commands(Dispatcher& dispatcher, Engine& engine);
void add_reading_commands(Dispatcher& dispatcher, Engine& engine);
void add_coach_commands(Dispatcher& dispatcher, Engine& engine);
void add_scoring_commands(Dispatcher& dispatcher, Engine& engine);
void add_analysis_commands(Dispatcher& dispatcher, Engine& engine);
void add_gogui_commands(Dispatcher& dispatcher, Engine& engine);
void add_ruler_commands(Dispatcher& dispatcher, Engine& engine);

// For a search on behalf of the colour that the call names, or else of the side to move.
Request request_for(const Engine& engine, const Call& call);

// The file to write that the call's arguments name, which may hold a '#'. Empty if there is none.
std::filesystem::path output_path(const Call& call);

// So many nodes, unless the controller interrupts.
Allowance allowance_for(const Call& call, int nodes);

// Adds commands whose handlers are plain functions of the engine and the call.
class Family {
 public:
  Family(Dispatcher& dispatcher, Engine& engine) : dispatcher_{dispatcher}, engine_{engine} {}

  void add(std::string_view synopsis, std::string (*handler)(Engine&, const Call&));

  // For a command whose reply is empty.
  void add(std::string_view synopsis, void (*handler)(Engine&, const Call&));

 private:
  Dispatcher& dispatcher_;
  Engine& engine_;
};

}  // namespace ponnuki::gtp
