#pragma once

#include <array>
#include <string>
#include <vector>

#include "base/clock.hpp"
#include "base/names.hpp"
#include "lab/match/elo.hpp"

namespace ponnuki::lab {

enum class Winner { first, second, nobody };
enum class GameEnd { count, resignation, no_result, move_limit, time, crash, hang, illegal_move };

inline constexpr Names<GameEnd, 8> kGameEndNames{
    "count", "resignation", "no-result", "move-limit", "time", "crash", "hang", "illegal-move"};

struct Effort {
  int moves = 0;
  Seconds cpu{0};
};

struct GameResult {
  int number = 0;  // From 1. The first engine has Black in the odd games.
  Winner winner = Winner::nobody;
  std::string result;  // As SGF writes it.
  GameEnd ending = GameEnd::count;
  std::array<Effort, 2> efforts{};  // The first engine's, then the second's.
  std::string remark;
};

// A match's games so far. As a file it is a header of "# key: value" lines and tab-separated rows.
struct MatchResults {
  std::vector<std::string> conditions;  // What must stay the same for a match to be resumed.
  std::vector<GameResult> games;
  Tally tally;

  void add(GameResult game);
};

std::string to_row(const GameResult& game);
std::string to_text(const MatchResults& results);

// Throws an InputError that names the line.
MatchResults parse_results(const std::string& text);

// Win rate, Elo and CPU time, and any games that did not end properly.
std::string summary(const MatchResults& results);

}  // namespace ponnuki::lab
