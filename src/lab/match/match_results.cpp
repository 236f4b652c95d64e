#include "lab/match/match_results.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ponnuki::lab {
namespace {

constexpr std::string_view kFormatLine = "# ponnuki-lab match results, format 1";
constexpr std::string_view kColumns =
    "game\twinner\tresult\tending\tfirst_moves\tfirst_cpu\tsecond_moves\tsecond_cpu\tremark";
constexpr Names<Winner, 3> kWinnerNames{"first", "second", "nobody"};

GameResult parse_row(const std::string& line) {
  constexpr int kMost = 1'000'000'000;
  const std::vector<std::string> fields = split(line, "\t");
  if (std::ranges::none_of(line, is_digit)) {
    throw InputError{"the columns must be these, with tabs between them: " +
                     join(split(kColumns), " ")};
  }
  if (fields.size() < 8) throw InputError{"too few columns"};
  const auto effort = [&](int first) {
    return Effort{parse_integer(fields[first], "moves", 0, kMost),
                  Seconds{parse_real(fields[first + 1], "cpu", 0, kMost)}};
  };
  return {parse_integer(fields[0], "game", 1, kMost),
          kWinnerNames.parse(fields[1], "winner"),
          fields[2],
          kGameEndNames.parse(fields[3], "ending"),
          {effort(4), effort(6)},
          fields.size() > 8 ? fields[8] : ""};
}

double cpu_per_move(const MatchResults& results, int side) {
  Effort total;
  for (const GameResult& game : results.games) {
    total.moves += game.efforts[side].moves;
    total.cpu += game.efforts[side].cpu;
  }
  return total.cpu.count() / std::max(total.moves, 1);
}

}  // namespace

void MatchResults::add(GameResult game) {
  ++(game.winner == Winner::first    ? tally.wins
     : game.winner == Winner::second ? tally.losses
                                     : tally.draws);
  games.push_back(std::move(game));
}

std::string to_row(const GameResult& game) {
  const auto [first, second] = game.efforts;
  return fmt::format("{}\t{}\t{}\t{}\t{}\t{:.3f}\t{}\t{:.3f}\t{}\n", game.number,
                     kWinnerNames[game.winner], game.result, kGameEndNames[game.ending],
                     first.moves, first.cpu.count(), second.moves, second.cpu.count(),
                     join(split(game.remark), " "));
}

std::string to_text(const MatchResults& results) {
  std::string text = fmt::format("{}\n", kFormatLine);
  for (const std::string& condition : results.conditions) text += fmt::format("# {}\n", condition);
  return text + fmt::format("{}\n", kColumns) + join(results.games, "", to_row);
}

MatchResults parse_results(const std::string& text) {
  const std::vector<std::string> lines = split_lines(decode_text(text));
  if (lines.empty() || trim(lines.front()) != kFormatLine) {
    throw InputError{"line 1: not a results file that this version can read"};
  }
  MatchResults results;
  for (std::size_t i = 1; i < lines.size(); ++i) {
    if (trim(lines[i]).empty() || trim(lines[i]) == kColumns) continue;
    if (lines[i].starts_with('#')) {
      results.conditions.emplace_back(trim(lines[i].substr(1)));
      continue;
    }
    try {
      results.add(parse_row(lines[i]));
    } catch (const InputError& error) {
      throw InputError{fmt::format("line {}: {}", i + 1, error.what())};
    }
  }
  return results;
}

std::string summary(const MatchResults& results) {
  const Tally& tally = results.tally;
  if (tally.games() == 0) return "No games were played.";
  const Interval interval = win_rate_interval(tally);
  std::string text = fmt::format(
      "{} games: the first engine won {}, drew {} and lost {}\n"
      "Win rate {:.1f}% (95% interval {:.1f}% to {:.1f}%), Elo {:+.0f} ({:+.0f} to {:+.0f})\n"
      "CPU seconds a move: first {:.4f}, second {:.4f}",
      tally.games(), tally.wins, tally.draws, tally.losses, 100 * tally.win_rate(),
      100 * interval.low, 100 * interval.high, elo(tally.win_rate()), elo(interval.low),
      elo(interval.high), cpu_per_move(results, 0), cpu_per_move(results, 1));
  for (const GameEnd ending :
       {GameEnd::move_limit, GameEnd::time, GameEnd::crash, GameEnd::hang, GameEnd::illegal_move}) {
    const auto games = std::ranges::count(results.games, ending, &GameResult::ending);
    if (games > 0) text += fmt::format("\nGames ended by {}: {}", kGameEndNames[ending], games);
  }
  return text;
}

}  // namespace ponnuki::lab
