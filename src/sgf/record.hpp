#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/log.hpp"
#include "rules/game.hpp"

namespace ponnuki::sgf {

// A game as a file tells it.
struct Record {
  struct Event {
    std::optional<Move> move;
    std::vector<Placement> setup;
    std::optional<Color> to_move;
    int line = 0;
  };

  BoardSize size = BoardSize::square(19);
  std::optional<Score> komi;
  std::string unreadable_komi;
  std::optional<Rules> rules;
  std::string unknown_rules;
  int handicap = 0;
  std::string result;
  std::vector<Event> events;

  // If the result gives a margin.
  std::optional<Score> black_lead() const { return to_black_lead(result); }
};

// The first game's main line. Throws an InputError that names the line.
Record read_record(std::string bytes);

// The position before the record's move `stop`, counted from 1, or else at its end. A move that
// the rules forbid is played with a warning; one onto a stone throws an InputError.
Game replay(const Record& record, const Rules& rules, std::optional<int> stop = {},
            const Log& log = {});

}  // namespace ponnuki::sgf
