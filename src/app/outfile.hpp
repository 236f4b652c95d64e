#pragma once

#include "engine/engine.hpp"
#include "engine/output_file.hpp"

namespace ponnuki {

// Keeps the game on the board saved, for -o. Moves that are taken back stay as a variation, and an
// earlier game stays under another name. A failure goes to the log.
class Outfile {
 public:
  Outfile(Engine& engine, std::filesystem::path path) : engine_{engine}, path_{std::move(path)} {}

  void update();

 private:
  void save();

  Engine& engine_;
  std::filesystem::path path_;
  std::string seen_;  // The game when it last changed.
  int game_number_ = 0;
  std::optional<OutputFile> file_;
  std::optional<sgf::Tree> saved_;  // None while the board is empty.
};

}  // namespace ponnuki
