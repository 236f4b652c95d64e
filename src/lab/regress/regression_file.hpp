#pragma once

#include <optional>
#include <string>
#include <vector>

#include "remote/engine.hpp"

namespace ponnuki::lab {

// A line "#? [pattern]".
struct Expectation {
  std::string pattern;            // As written, with any leading '!'.
  bool is_known_failure = false;  // A '*' follows.
  bool is_ignored = false;        // GNU Go's '&' follows.
  int line = 0;
};

struct ScriptStep {
  std::string command;  // With its number, if it has one.
  int line = 0;
  std::optional<Expectation> expectation;
};

// The commands of a .tst file. Throws an InputError that names the line.
std::vector<ScriptStep> parse_regression_file(std::string bytes);

// As gogui-regress judges: an error never passes, and the pattern must match the whole reply.
// Throws an InputError if the pattern is no regular expression.
bool is_met(const Expectation& expectation, const remote::Reply& reply);

}  // namespace ponnuki::lab
