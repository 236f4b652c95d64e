#pragma once

#include <set>
#include <stdexcept>
#include <string>

#include "remote/process.hpp"
#include "rules/game.hpp"

namespace ponnuki::remote {

// The engine can no longer be spoken to.
class EngineLost : public std::runtime_error {
 public:
  enum class Cause { crash, hang };

  EngineLost(Cause why, const std::string& message) : std::runtime_error{message}, cause{why} {}

  Cause cause;
};

struct Reply {
  bool success = false;
  std::string text;
};

// Another program that speaks GTP. Whatever speaks to it may throw EngineLost.
class Engine {
 public:
  // An engine that takes longer than `timeout` for a reply has hung.
  Engine(const Launch& launch, Seconds timeout)
      : command_{launch.command}, timeout_{timeout}, process_{launch} {}
  ~Engine();

  Reply send(const std::string& command);

  // The same, but a refusal is an InputError.
  std::string require(const std::string& command);

  // For a command whose reply goes on until the next. Returns the first of its lines that is
  // enough, or else its last. While no new one comes, the last is offered again. A refusal is an
  // InputError.
  std::string stream(const std::string& command,
                     const std::function<bool(std::string_view)>& is_enough);

  // Replaces the engine's game. It may ignore the rules, but to refuse anything else is an
  // InputError. GTP cannot edit a position, so the game begins at its last setup of stones or
  // forbidden move.
  void send_game(const Game& game);

  // By the cputime command, or where the engine has no true one, as the system has measured.
  Seconds cpu_time();

 private:
  void write(const std::string& command, Seconds deadline);
  void read_more(const std::string& command, Seconds deadline);
  Reply await_reply(const std::string& command, Seconds deadline);
  void send_rules(const Rules& rules);
  void send_stones(const Board& board, int handicap);

  std::string command_;
  Seconds timeout_;
  Process process_;
  std::string unread_;
  std::set<std::string_view> overridden_;  // Fields of the rules, which outlast a game.
};

std::string play_command(Move move);

}  // namespace ponnuki::remote
