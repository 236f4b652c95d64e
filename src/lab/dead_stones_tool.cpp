#include <fmt/core.h>

#include "base/files.hpp"
#include "engine/thinker.hpp"
#include "lab/progress.hpp"
#include "lab/tool.hpp"

namespace ponnuki::lab {
namespace {

struct MarkedPosition {
  std::string name;
  Game game;
  Points dead;
};

// A line "NAME SIZE SIDE-TO-MOVE" and the rows from the top, with dead stones in lower case.
MarkedPosition read_position(const std::vector<std::string>& lines, int& next) {
  const std::vector<std::string> words = split(lines[next++]);
  const std::optional<Color> to_move = words.size() == 3 ? to_color(words[2]) : std::nullopt;
  const std::int64_t side = to_move ? to_integer(words[1]).value_or(0) : 0;
  if (side < 1 || side > kMaxSide) fail_at(next, "expected a name, a size and the side to move");

  MarkedPosition position{words[0], Game{BoardSize::square(static_cast<int>(side))}, {}};
  std::vector<Placement> stones;
  std::string row;
  for (const Point point : position.game.size().points()) {
    if (point.column() == 0) row = next < std::ssize(lines) ? join(split(lines[next++]), "") : "";
    if (std::ssize(row) != side || row.find_first_not_of("XOxo.") != std::string::npos) {
      fail_at(next, fmt::format("expected a row of {} of X, O, x, o and .", side));
    }
    const char sign = row[point.column()];
    if (sign != '.') {
      stones.push_back({point, sign == 'X' || sign == 'x' ? Cell::black : Cell::white});
    }
    if (is_lower(sign)) position.dead.push_back(point);
  }
  position.game.set_up(stones, *to_move);
  for (const Color color : {*to_move, opponent(*to_move)}) position.game.play({color, kPass});
  return position;
}

std::vector<MarkedPosition> read_positions(const std::string& path) try {
  const std::vector<std::string> lines = split_lines(decode_text(read_file(path)));
  std::vector<MarkedPosition> positions;
  for (int next = 0; next < std::ssize(lines);) {
    if (trim(lines[next]).empty()) {
      ++next;
    } else {
      positions.push_back(read_position(lines, next));
    }
  }
  return positions;
} catch (const InputError& error) {
  throw InputError{path + ": " + error.what()};
}

int run_dead_stones(const Arguments& arguments) {
  if (arguments.operands().empty()) throw InputError{"name a file of marked positions"};
  const Settings settings;
  const Models models;
  Thinker thinker{settings, models, wall_time, {}};
  int judged = 0;
  int right = 0;
  for (const std::string& path : arguments.operands()) {
    for (const auto& [name, game, dead] : read_positions(path)) {
      const Reckoning reckoning = thinker.appraise(game, {}, {}).reckoning;
      Points found = game.size().points();
      std::erase_if(found, [&](Point point) { return reckoning.status(point) != Status::dead; });
      ++judged;
      right += found == dead ? 1 : 0;
      if (found == dead) continue;
      print_line(
          fmt::format("{}: marked [{}], judged [{}]", name, to_string(dead), to_string(found)));
    }
  }
  print_line(fmt::format("{} positions: {} exactly right", judged, right));
  return 0;
}

constexpr std::string_view kMethodOfDeadStones = R"(
Each is judged after two passes under Chinese rules, and listed if it differs.
A position is a line with a name, the size and the side to move, and then its
rows from the top. Dead stones are in lower case.

  wall 5 black
  ..XO.
  ..XO.
  ..XO.
  ..XO.
  o.XO.
)";

}  // namespace

Tool dead_stones_tool() {
  return {"dead-stones",
          "FILE...",
          "Compare our dead stones with those marked in finished positions",
          {},
          run_dead_stones,
          kMethodOfDeadStones};
}

}  // namespace ponnuki::lab
