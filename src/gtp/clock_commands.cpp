// Time controls.

#include "gtp/arguments.hpp"
#include "gtp/commands.hpp"

namespace ponnuki::gtp {
namespace {

constexpr double kMostSeconds = 1e10;
constexpr int kMostCount = 1'000'000;

using Words = std::span<const std::string>;
using Control = std::optional<TimeControl>;

Seconds read_seconds(std::string_view word) {
  return Seconds{parse_real(word, "a time", 0, kMostSeconds)};
}

int read_count(std::string_view word) {
  return parse_integer(word, "a number of stones or periods", 0, kMostCount);
}

// A negative limit is none.
std::optional<Seconds> read_limit(std::string_view word) {
  const Seconds limit{parse_real(word, "a time limit", -kMostSeconds, kMostSeconds)};
  return limit < Seconds{0} ? std::nullopt : std::optional{limit};
}

Control absolute(Words words) { return TimeControl{.main = read_seconds(words[0])}; }

Control canadian(Words words) {
  const Seconds period = read_seconds(words[1]);
  const int stones = read_count(words[2]);
  const Control main_only = absolute(words);
  // Controllers say "no limit" in both of these ways.
  if (period > Seconds{0} ? stones == 0 : main_only->main == Seconds{0}) return std::nullopt;
  if (period == Seconds{0}) return main_only;
  return TimeControl{main_only->main, period, 1, stones};
}

Control byo_yomi(Words words) {
  const Seconds period = read_seconds(words[1]);
  const int periods = read_count(words[2]);
  return TimeControl{read_seconds(words[0]), period, period > Seconds{0} ? periods : 0};
}

Control fischer(Words words) {
  TimeControl control{.main = read_seconds(words[0]), .increment = read_seconds(words[1])};
  if (words.size() > 2) {
    control.cap = read_limit(words[2]);
    control.longest_move = read_limit(words[3]);
  }
  return control;
}

struct Kind {
  std::string_view name;
  std::string_view arguments;
  Control (*read)(Words);
};

constexpr Kind kKinds[]{
    {"none", "", [](Words) { return Control{}; }},
    {"absolute", "MAIN", absolute},
    {"byoyomi", "MAIN PERIOD PERIODS", byo_yomi},
    {"canadian", "MAIN PERIOD STONES", canadian},
    {"fischer", "MAIN INCREMENT", fischer},
    {"fischer-capped", "MAIN INCREMENT CAP LONGEST_MOVE", fischer},
};

std::string list_kinds(Engine& /*engine*/, const Call& /*call*/) {
  return join(kKinds, " ", [](const Kind& kind) { return kind.name; });
}

void set_named_control(Engine& engine, const Call& call) {
  const auto* kind = std::ranges::find(kKinds, lower_case(call.words[0]), &Kind::name);
  if (kind == std::end(kKinds)) syntax_error("one of " + list_kinds(engine, call), call.words[0]);
  const Words words = Words{call.words}.subspan(1);
  if (words.size() != split(kind->arguments).size()) {
    syntax_error(fmt::format("{} {}", kind->name, kind->arguments), call.rest);
  }
  engine.set_time_control(kind->read(words));
}

void set_control(Engine& engine, const Call& call) {
  engine.set_time_control(canadian(call.words));
}

void report_time(Engine& engine, const Call& call) {
  const Color color = read_color(call.words[0]);
  const Seconds left{parse_real(call.words[1], "a time", -kMostSeconds, kMostSeconds)};
  engine.report_time(color, left, read_count(call.words[2]));
}

}  // namespace

void add_clock_commands(Dispatcher& dispatcher, Engine& engine) {
  Family family{dispatcher, engine};
  family.add("time_settings MAIN PERIOD STONES", set_control);
  family.add("time_left COLOR SECONDS STONES", report_time);
  family.add("kgs-time_settings KIND [NUMBER...]", set_named_control);
  family.add("kata-time_settings KIND [NUMBER...]", set_named_control);
  family.add("kata-list_time_settings", list_kinds);
}

}  // namespace ponnuki::gtp
