#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/log.hpp"
#include "records/tree.hpp"
#include "rules/game.hpp"

namespace ponnuki::sgf {

// A position, and moves that follow it with no setup between them.
struct MoveSequence {
  Board start;
  std::vector<Move> moves;
};

// A game as a file tells it.
struct Record {
  struct Event {
    std::optional<Move> move;
    std::vector<Placement> setup;
    std::optional<Color> to_move;
    int line = 0;
    int depth = 0;  // Of a move's node on the main line.
  };

  BoardSize size = BoardSize::square(19);
  std::optional<Score> komi;
  std::optional<Rules> rules;
  int handicap = 0;
  bool claims_handicap = false;  // Even by HA[1], a game without komi, or without the stones.
  std::vector<Placement>
      implied_handicap;  // Stones that the file leaves out, and the events do not.
  std::string result;
  ByColor<std::string> ranks;
  std::vector<Event> events;

  std::vector<Move> moves() const;
  MoveSequence first_sequence() const;  // Up to the first setup after a move.

  // If the result gives a margin.
  std::optional<Score> black_lead() const { return to_black_lead(result); }
};

// The main line, of a file's first game in any format. What is doubtful goes to the log, and what
// is wrong is an InputError. Both name the line.
Record read_record(const Tree& tree, const Log& log = {});
Record read_record(std::string bytes, const Log& log = {});

// The position before the record's move `stop`, counted from 1, or else at its end. A move that
// the rules forbid is played with a warning; one onto a stone throws an InputError.
Game replay(const Record& record, const Rules& rules, std::optional<int> stop = {},
            const Log& log = {});

}  // namespace ponnuki::sgf
