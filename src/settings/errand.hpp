#pragma once

#include <climits>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/clock.hpp"
#include "base/text.hpp"
#include "rules/color.hpp"

namespace ponnuki {

// What the program is to do besides, or instead of, answering GTP commands.
struct Errand {
  enum class Text { none, help, version, copyright };
  enum class Scorer { estimate, finish, aftermath, last };

  Text text = Text::none;  // To print, and do nothing else.
  std::vector<std::string> warnings;

  bool reviews = false;
  std::vector<std::filesystem::path> records;
  std::filesystem::path output;
  std::optional<Color> player_color;
  std::string pupil;
  int first_move = 1;
  int last_move = INT_MAX;
  std::filesystem::path problems;
  std::string analyser;  // A command for the shell.
  std::string encoding;
  std::optional<int> handicap;

  // GNU Go's.
  bool insists_on_gtp = false;
  std::filesystem::path infile;
  std::string until;
  std::filesystem::path outfile;
  std::filesystem::path diagram_file;
  std::optional<Scorer> score;
  std::optional<Color> mover;
  std::filesystem::path gtp_input;
  std::filesystem::path gtp_dump;
  Seconds main_time{0};
  Seconds overtime{0};
  int overtime_stones = 0;
};

inline bool names_a_page(const std::filesystem::path& output) {
  const std::string name = lower_case(output.string());
  return name.ends_with(".html") || name.ends_with(".htm");
}

}  // namespace ponnuki
