#pragma once

#include <string>

#include "rules/game.hpp"

namespace ponnuki::sgf {

// Empty fields are left out.
struct GameInfo {
  std::string result;
  ByColor<std::string> players;
  std::string comment;
};

// FF[4], with no empty line, so that it fits into a GTP reply.
std::string write_record(const Game& game, const GameInfo& info);

}  // namespace ponnuki::sgf
