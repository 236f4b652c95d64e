#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/clock.hpp"

namespace ponnuki::remote {

struct Launch {
  std::string command;                // For the shell. On Windows, a program and its arguments.
  std::filesystem::path folder = {};  // Empty for the current one.
  bool shows_log = false;             // Or else its standard error is dropped.
};

// Another program, with pipes to its standard input and output. It and all its children end with
// this object, or with this process. Needs platform::prepare_streams(). Deadlines are by
// wall_time().
class Process {
 public:
  explicit Process(const Launch& launch);  // Throws an InputError.
  ~Process();

  // False if the deadline passes. What a program no longer listens to is dropped.
  bool write(std::string_view text, Seconds deadline);
  void close_input();

  // Its next bytes: empty at the end of its output, and none if the deadline passes.
  std::optional<std::string> read(Seconds deadline);

  // Zero where the system does not tell.
  Seconds cpu_time() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

// Quoted, so that the shell takes it for one word and not for code.
std::string shell_word(std::string_view text);

}  // namespace ponnuki::remote
