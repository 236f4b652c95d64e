#pragma once

#include "engine/engine.hpp"
#include "settings/command_line.hpp"

// What GNU Go's -l, -L, --score and --outfile ask for.
namespace ponnuki {

// Throws an InputError that names the file.
void load_infile(Engine& engine, const Errand& errand);

// "White wins by 6.5 points".
std::string score(Engine& engine, Scorer scorer);

// Saves the game whenever it has changed. A failure goes to the log.
class Outfile {
 public:
  Outfile(Engine& engine, std::string path) : engine_{engine}, path_{std::move(path)} {}

  void update();

 private:
  Engine& engine_;
  std::string path_;
  std::string saved_;
};

}  // namespace ponnuki
