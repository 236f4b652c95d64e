#pragma once

#include "engine/engine.hpp"
#include "gtp/console.hpp"

// What GNU Go's options ask for. Failures are InputErrors that name the file.
namespace ponnuki {

// Sets the clock and loads the record.
void prepare_game(Engine& engine);

// Whether the options ask for one thing to be done with that record, instead of a GTP session.
bool is_single_errand(const Settings& settings);

// Saves a diagram of it, scores it or plays one move in it.
void run_single_errand(Engine& engine);

gtp::Input open_gtp_input(const Errand& errand);

}  // namespace ponnuki
