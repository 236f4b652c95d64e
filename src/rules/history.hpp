#pragma once

#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "rules/board_hash.hpp"
#include "rules/rules.hpp"

namespace ponnuki {

// What the repetition rules remember of a turn.
struct Turn {
  BoardHash after;
  std::optional<Color> mover;  // None for stones that were set up.
  bool is_pass = false;
};

// The arrangements that a game has passed through, and the five rules against repeating them.
class History {
 public:
  void push(const Turn& turn);
  void pop();

  // Whether `mover` may not play so as to leave `after`. A search passes the turns that it
  // imagines beyond the game's as `line`.
  bool bans(const Rules& rules, Color mover, BoardHash after,
            std::span<const Turn> line = {}) const;

  // Whether the present arrangement has stood three times with the same player to move, and no
  // pass since the first.
  bool is_cycling() const;

 private:
  static constexpr int kNever = -1;

  struct Entry {
    Turn turn;
    int previous_same;  // The last earlier entry with this arrangement.
    int last_pass;      // The last pass up to and including this entry.
  };

  class Extended;

  std::vector<Entry> entries_;
  std::unordered_map<BoardHash, int> latest_;
};

}  // namespace ponnuki
