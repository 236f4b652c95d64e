#pragma once

#include <string>
#include <vector>

#include "settings/settings.hpp"

namespace ponnuki {

enum class Scorer { estimate, finish, aftermath };

// What to do besides, or instead of, answering GTP commands.
struct Errand {
  bool reviews = false;
  std::vector<std::string> records;
  std::string output;
  std::optional<Color> player_color;
  std::string encoding;
  std::optional<int> handicap;

  std::string infile;
  std::string until;
  std::string outfile;
  std::optional<Scorer> score;
};

struct CommandLine {
  Settings settings;
  Errand errand;
  std::vector<std::string> warnings;
  bool wants_help = false;
  bool wants_version = false;
};

// Also reads the file that --config names, whose values the arguments outrank.
// Throws an InputError.
CommandLine parse_command_line(const std::vector<std::string>& arguments,
                               std::string_view program = "ponnuki");

// Lines of "name = value", with # comments. Throws an InputError that names the line.
void apply_config(std::string bytes, Settings& settings);

std::string help_text();

}  // namespace ponnuki
