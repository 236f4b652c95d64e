// Dead stones and the count.

#include <fmt/core.h>

#include <cmath>

#include "gtp/arguments.hpp"
#include "gtp/commands.hpp"
#include "judge/score_sheet.hpp"

namespace ponnuki::gtp {
namespace {

// GNU Go's regression files may add a seed, which we have no use for.
std::string final_score(Engine& engine, const Call& /*call*/) {
  // GTP has no form for a resignation, so the board is counted all the same.
  const Result result = engine.result();
  return to_string(result.kind == Result::Kind::resignation ? engine.reckoning().result() : result);
}

// GNU Go's bounds are White's lead.
std::string estimate_score(Engine& engine, const Call& /*call*/) {
  const double lead = engine.reckoning().black_lead().points();
  return fmt::format("{0}+{1:.1f} (upper bound: {2:.1f}, lower: {2:.1f})", lead > 0 ? 'B' : 'W',
                     std::abs(lead), 0 - lead);
}

std::string final_status(Engine& engine, const Call& call) {
  const Point point = read_point(call.words[0], engine.game().board());
  return std::string{kStatusNames[engine.reckoning().status(point)]};
}

// Stones come one chain to a line, and empty points on one line.
std::string final_status_list(Engine& engine, const Call& call) {
  const Status wanted = kStatusNames.parse(call.words[0], "syntax error: the status");
  const Board& board = engine.game().board();
  std::vector<Points> lines = board.chains();
  lines.push_back(board.all(Cell::empty));
  for (Points& line : lines) {
    std::erase_if(line, [&](Point point) { return engine.reckoning().status(point) != wanted; });
  }
  std::erase(lines, Points{});
  return join(lines, "\n", [](const Points& line) { return to_string(in_reading_order(line)); });
}

void mark(Engine& engine, const Call& call) {
  const Point point = read_stone(call.words[0], engine.game().board());
  const Status status = Names<Status, 2>{"alive", "dead"}.parse(call.words[1], "the status");
  engine.mark({point, status == Status::dead});
}

std::string explain_score(Engine& engine, const Call& call) {
  const Game& game = engine.game();
  if (call.rest.empty()) return '\n' + score_sheet(game, engine.reckoning());
  Game other = game;  // Its komi follows the rules, unless one was set.
  other.set_rules(parse_rules(call.rest));
  return '\n' + score_sheet(other, engine.reckon(other));
}

}  // namespace

void add_scoring_commands(Dispatcher& dispatcher, Engine& engine) {
  Family family{dispatcher, engine};
  family.add("final_score [SEED]", final_score);
  family.add("estimate_score", estimate_score);
  family.add("final_status VERTEX [SEED]", final_status);
  family.add("final_status_list STATUS [SEED]", final_status_list);
  family.add("ponnuki-mark VERTEX dead|alive", mark);
  family.add("ponnuki-explain_score [RULES...]", explain_score);
}

}  // namespace ponnuki::gtp
