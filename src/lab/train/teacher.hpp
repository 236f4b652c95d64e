#pragma once

#include "lab/engine_process.hpp"
#include "lab/train/labels.hpp"

namespace ponnuki::lab {

// An engine whose network answers KataGo's kata-raw-nn. What it refuses is an InputError.
class Teacher {
 public:
  Teacher(const std::string& command, bool verbose);

  // For the end of a game whose only setup is at its start, and that has a move if it has a setup.
  // The teacher looks at the board under this symmetry.
  Label label(const Game& game, int symmetry);

  Seconds cpu_time() { return engine_.cpu_time(); }

 private:
  void follow(const Game& game);

  EngineProcess engine_;
  std::optional<BoardSize> size_;
  std::optional<Rules> rules_;
  std::vector<Step> steps_;  // Those on its board.
};

}  // namespace ponnuki::lab
