#pragma once

#include <stdexcept>
#include <string>

#include "base/clock.hpp"
#include "rules/point.hpp"

namespace ponnuki::lab {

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

// Another program that speaks GTP, started by the shell. It and all its children end with this
// object, or with this process.
class EngineProcess {
 public:
  // An empty folder means the current one. The engine's standard error is dropped unless verbose.
  EngineProcess(const std::string& command, const std::string& folder, Seconds timeout,
                bool verbose);
  EngineProcess(const EngineProcess&) = delete;
  EngineProcess& operator=(const EngineProcess&) = delete;
  ~EngineProcess();

  // Throws EngineLost.
  Reply send(const std::string& command);

  // The same, but a refusal is an InputError.
  std::string require(const std::string& command);

  // By the cputime command, or where the engine has no true one, as the system has measured.
  Seconds cpu_time();

 private:
  // False at the end of the engine's output.
  bool read_more(Seconds deadline);

  std::string command_;
  int keeper_ = -1;
  int lifeline_ = -1;
  int process_ = -1;
  int input_ = -1;
  int output_ = -1;
  Seconds timeout_;
  std::string unread_;
};

std::string play_command(Move move);

// Quoted, so that the shell takes it for one word and not for code.
std::string shell_word(std::string_view text);

// The command for the ponnuki that lies beside this program, or else the one on the PATH.
std::string own_engine_command();

}  // namespace ponnuki::lab
