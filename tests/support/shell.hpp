#pragma once

#include <sys/wait.h>

#include <cstdio>

#include "support/fixtures.hpp"

namespace ponnuki {

struct Outcome {
  int status = -1;
  std::string output;
};

inline Outcome shell(const std::string& command) {
  Outcome outcome;
  std::FILE* pipe = popen(("exec 2>/dev/null; " + command).c_str(), "r");
  REQUIRE(pipe != nullptr);
  for (int c = std::fgetc(pipe); c != EOF; c = std::fgetc(pipe)) {
    outcome.output += static_cast<char>(c);
  }
  const int status = pclose(pipe);
  if (WIFEXITED(status)) outcome.status = WEXITSTATUS(status);
  return outcome;
}

// With its standard error.
inline Outcome run_lab(std::string_view arguments) {
  return shell(fmt::format("'{}' {} 2>&1", PONNUKI_LAB, arguments));
}

}  // namespace ponnuki
