#pragma once

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <ostream>
#include <string>
#include <string_view>

#include "base/text.hpp"
#include "rules/game.hpp"

namespace ponnuki {

class Models;

// Rows from the top, one to a line or divided by '/': X is Black, O is White, and any other sign is
// empty. Lower case reads the same, so that a diagram can show which stones are dead.
Game diagram(std::string_view rows, std::string_view rules = "chinese");

Point at(std::string_view vertex);

// "b D4 w pass b C3 C4": a colour holds until the next.
void play(Game& game, std::string_view moves);

// The built-in weights, which take a moment to load.
const Models& models();

// A finished 5x5 game, in which Black leads by five points of area.
inline constexpr std::string_view kWall = "..XO./..XO./..XO./..XO./..XO.";

// A new folder, removed with this object.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  std::string path(std::string_view name) const { return path_ + '/' + std::string{name}; }
  std::string write(std::string_view name, std::string_view bytes) const;

 private:
  std::string path_;
};

inline bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

inline std::ostream& operator<<(std::ostream& out, Point point) { return out << to_string(point); }
inline std::ostream& operator<<(std::ostream& out, Score score) { return out << to_string(score); }

}  // namespace ponnuki
