#pragma once

#include "gtp/commands.hpp"
#include "settings/command_line.hpp"
#include "support/fixtures.hpp"

namespace ponnuki {

// An engine in this process, spoken to in GTP.
class Session {
 public:
  // The options come after a small, repeatable budget, and so override it.
  explicit Session(std::string_view options = "", Clock clock = wall_time)
      : engine{parse_command_line(
                   split("--threads 1 --seed 1 --playouts 300 " + std::string{options})),
               models(), std::move(clock),
               Log{[this](LogLevel, const std::string& text) { log += text + '\n'; }}} {
    gtp::add_commands(dispatcher_, engine, [this](std::string_view text) { log += text; });
  }

  // All that is written for one line.
  std::string raw(std::string_view line, const gtp::Signals& signals = {}) {
    std::string written;
    dispatcher_.execute({std::string{line}}, signals,
                        [&](std::string_view text) { written += text; });
    return written;
  }

  // The text of the last of these commands, which ';' divides. Only the last may fail, and its
  // text then keeps the "? ".
  std::string operator()(std::string_view commands) {
    std::string reply;
    for (const std::string& command : split(commands, ";")) {
      REQUIRE_MESSAGE(!reply.starts_with('?'), reply, " before ", command);
      reply = raw(command);
    }
    return std::string{trim(reply.starts_with('=') ? reply.substr(1) : reply)};
  }

  // Sends the stones of a diagram as a GUI would.
  void set_up(std::string_view rows) {
    const Board board = diagram(rows).board();
    (*this)(fmt::format("boardsize {} {}", board.size().columns, board.size().rows));
    for (const Color color : kColors) {
      for (const Point point : board.all(stone(color))) {
        REQUIRE((*this)(fmt::format("play {} {}", name(color), to_string(point))).empty());
      }
    }
  }

  // Lets the engine play both sides to the end, and returns the number of moves.
  int play_out(int most_moves) {
    int moves = 0;
    for (; !engine.game().is_over() && moves < most_moves; ++moves) {
      const Game before = engine.game();
      const std::string reply = (*this)(fmt::format("genmove {}", name(before.to_move())));
      if (reply != "resign") REQUIRE(before.is_legal({before.to_move(), at(reply)}));
    }
    return moves;
  }

  std::string log;
  Engine engine;

 private:
  gtp::Dispatcher dispatcher_;
};

}  // namespace ponnuki
