#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/log.hpp"
#include "records/tree.hpp"
#include "rules/game.hpp"

namespace ponnuki::sgf {

// Without the blanks around it. Lines with nothing else are left out.
struct TextLine {
  std::string text;
  int number;
};
using TextLines = std::vector<TextLine>;

// What the formats of Tygem, WBaduk and Pandanet tell of a game. Text is in the file's encoding.
struct ServerRecord {
  struct Player {
    std::string name;
    std::string rank;
  };
  struct Turn {
    Move move;
    int line;
  };

  BoardSize size = BoardSize::square(19);
  Rules rules = parse_rules("korean");
  std::optional<Score> komi;
  ByColor<Points> setup;  // Black's stones alone are a handicap.
  std::vector<Turn> turns;
  std::map<std::size_t, std::string> comments;  // By the number of moves before them.

  ByColor<Player> players;
  std::string result;  // As SGF writes it.
  std::string date;    // Year, month and day, between any other signs.
  std::string event;
  std::string place;
  std::string copyright;
  std::string description;
  std::string encoding;
};

// None if the text is in none of these formats, which are known by their content. What is doubtful
// goes to the log, and what is wrong is an InputError. Both name the line.
std::optional<Tree> read_server_record(std::string_view text, const Log& log);

ServerRecord read_gib(const TextLines& lines, const Log& log);
ServerRecord read_ngf(const TextLines& lines, const Log& log);
ServerRecord read_ugf(const TextLines& lines, const Log& log);

// For those three. Each throws an InputError that names the line.
int read_number(std::string_view text, std::string_view what, int least, int most, int line);
Score read_points(std::string_view text, std::string_view what, int line);
BoardSize read_side(std::string_view text, int line);
Points usual_handicap(std::string_view text, BoardSize size, int line);

// Counted from 0 at the top left. None if that is off the board.
std::optional<Point> from_top_left(int column, int row, BoardSize size);

// Moves are numbered in all three formats, so a line that was lost shows.
class MoveCounter {
 public:
  void count(int number, int line, const Log& log);

 private:
  int next_ = 1;
  int warnings_left_ = 3;
};

}  // namespace ponnuki::sgf
