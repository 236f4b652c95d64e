#include "lab/match/conditions.hpp"

#include <random>

#include "rules/handicap.hpp"
#include "settings/options.hpp"

namespace ponnuki::lab {
namespace {

constexpr int kLargestOption = 1'000'000;
constexpr int kLargestSeed = 2'000'000'000;

// "300", "300+5" (Fischer), "300+30/10" (Canadian) or "300+30x3" (byo-yomi).
TimeControl parse_time_control(const std::string& text) {
  const std::vector<std::string> parts = split(text, "+/x");
  std::string signs = text;
  std::erase_if(signs, [](char c) { return c != '+' && c != '/' && c != 'x'; });
  const bool is_known = signs.empty() || signs == "+" || signs == "+/" || signs == "+x";
  if (!is_known || parts.size() != signs.size() + 1) {
    throw InputError{"--time takes 60, 60+2, 60+30/10 or 60+10x3, not " + quote(text)};
  }
  const auto seconds = [&](int part) {
    return Seconds{parse_real(parts[part], "--time", 0, kLargestOption)};
  };
  TimeControl control{.main = seconds(0)};
  if (parts.size() == 2) control.increment = seconds(1);
  if (parts.size() == 3) {
    control.period = seconds(1);
    control.periods = 1;
    (signs == "+x" ? control.periods : control.moves_per_period) =
        parse_integer(parts[2], "--time", 1, kLargestOption);
  }
  return control;
}

Game starting_position(const Arguments& arguments) {
  Settings settings;
  for (const std::string name : {"size", "komi"}) {
    if (arguments.has(name)) find_option(name).set(settings, arguments.text(name));
  }
  const std::string& rules = arguments.text("rules");
  Game game{settings.size, to_rules(rules) ? *to_rules(rules) : parse_rules(rules)};
  game.set_komi(settings.komi);
  const int handicap = arguments.integer("handicap", 0, settings.size.area() - 1);
  if (handicap >= 2) game.place_handicap(free_handicap(settings.size, handicap));
  return game;
}

std::optional<std::string_view> value_of(const std::vector<std::string>& lines,
                                         std::string_view key) {
  for (const std::string_view line : lines) {
    if (line.substr(0, line.find(':')) == key) {
      return trim(line.substr(std::min(key.size() + 1, line.size())));
    }
  }
  return std::nullopt;
}

int read_seed(const Arguments& arguments, const std::vector<std::string>& earlier) {
  if (arguments.has("seed")) return arguments.integer("seed", 0, kLargestSeed);
  if (const auto seed = value_of(earlier, "seed")) {
    return parse_integer(*seed, "the stored seed", 0, kLargestSeed);
  }
  return static_cast<int>(std::random_device{}() % kLargestSeed);
}

std::vector<std::string> describe(const MatchConditions& conditions, const Arguments& arguments) {
  const Game& start = conditions.start;
  const auto one_line = [](const std::string& text) { return join(split(text), " "); };
  return {"first: " + one_line(conditions.commands[0]),
          "second: " + one_line(conditions.commands[1]),
          "size: " + to_string(start.size()),
          "rules: " + to_string(start.rules()),
          "komi: " + to_string(start.komi()),
          fmt::format("handicap: {}", start.handicap()),
          fmt::format("opening moves: {}", conditions.opening_moves),
          "time: " + (arguments.has("time") ? arguments.text("time") : "none"),
          fmt::format("seed: {}", conditions.seed),
          fmt::format("max moves: {}", conditions.move_limit),
          fmt::format("timeout: {}", conditions.timeout.count()),
          "referee: " + one_line(conditions.referee.value_or("built in"))};
}

}  // namespace

MatchConditions read_conditions(const Arguments& arguments,
                                const std::vector<std::string>& earlier) {
  const std::vector<std::string>& engines = arguments.operands();
  if (engines.size() != 2) throw InputError{"give two engine commands, each in quotes"};
  const Game start = starting_position(arguments);
  MatchConditions conditions{
      .commands = {engines[0], engines[1]},
      .referee = arguments.has("referee") ? std::optional{arguments.text("referee")} : std::nullopt,
      .start = start,
      .opening_moves = arguments.integer("opening-moves", 0, kMaxArea),
      .move_limit = arguments.has("max-moves") ? arguments.integer("max-moves", 1, Game::kMaxMoves)
                                               : 4 * start.size().area() + 20,
      .time_control = arguments.has("time")
                          ? std::optional{parse_time_control(arguments.text("time"))}
                          : std::nullopt,
      .seed = read_seed(arguments, earlier),
      .timeout = Seconds{arguments.real("timeout", 0.01, kLargestOption)},
      .verbose = arguments.has("verbose")};
  conditions.lines = describe(conditions, arguments);
  return conditions;
}

void require_same(const MatchConditions& conditions, const std::vector<std::string>& earlier) {
  for (const std::string& line : conditions.lines) {
    const std::string key = line.substr(0, line.find(':'));
    const std::optional<std::string_view> now = value_of(conditions.lines, key);
    const std::optional<std::string_view> before = value_of(earlier, key);
    if (!before || before == now) continue;
    throw InputError{fmt::format(
        "it holds a match under other conditions ({}: {}, and not {}); choose another --output",
        key, *before, *now)};
  }
}

}  // namespace ponnuki::lab
