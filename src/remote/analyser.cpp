#include "remote/analyser.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace ponnuki::remote {
namespace {

// At its first start, KataGo may tune itself to a graphics card for minutes.
constexpr Seconds kPatience{600};

// An engine that reports no new visit for so long has reached a limit of its own.
constexpr Seconds kLongestStandstill{5};

using Words = std::span<const std::string>;

Words after(std::string_view key, Words words) {
  const auto found = std::ranges::find(words, key);
  if (words.end() - found < 2) throw InputError{fmt::format("it has no {}", key)};
  return {found + 1, words.end()};
}

Candidate read_candidate(Words words, const Game& game) {
  const auto number = [&](std::string_view key, double least, double most) {
    return parse_real(after(key, words).front(), key, least, most);
  };
  const double largest_lead =
      2 * (game.size().area() + game.move_count() + std::abs(game.komi().points())) + 100;
  Candidate read{.visits = static_cast<int>(number("visits", 0, kMostVisits)),
                 .win_rate = number("winrate", 0, 1),
                 .lead = Score{number("scoreLead", -largest_lead, largest_lead)}};
  for (const std::string& word : after("pv", words)) {
    const std::optional<Point> move = to_point(word);
    if (!move) break;
    read.variation.push_back(*move);
  }
  if (read.variation.empty()) throw InputError{"a line has no move"};
  read.move = read.variation.front();
  return read;
}

std::string command_for(const SearchTask& task) {
  std::string command = fmt::format("kata-analyze {} interval 1 ownership true", name(task.color));
  for (const auto& [kind, color, points, turns] : task.restrictions) {
    command += fmt::format(" {} {} {} {}", kind == Restriction::Kind::allow ? "allow" : "avoid",
                           name(color), join(points, ",", [](Point one) { return to_string(one); }),
                           turns);
  }
  return command;
}

}  // namespace

Analysis read_analysis(std::string_view report, const Game& game, Color color) try {
  const std::vector<std::string> words = split(report);
  Analysis read{color, {}};
  for (auto begin = std::ranges::find(words, "info"); begin != words.end();) {
    const auto end = std::find(begin + 1, words.end(), "info");
    const Words info{std::exchange(begin, end), end};
    const Candidate candidate = read_candidate(info, game);
    // Its ko rule may not be quite ours.
    if (!game.is_legal({color, candidate.move})) continue;
    read.candidates.push_back(candidate);
    if (std::ranges::count(info, "isSymmetryOf") == 0) {
      read.new_visits = std::min(read.new_visits + candidate.visits, kMostVisits);
    }
  }
  if (read.candidates.empty()) throw InputError{"it has no legal move"};
  const Words owners = after("ownership", words);
  if (std::ssize(owners) < game.size().area()) throw InputError{"its ownership is cut short"};
  auto owner = owners.begin();
  for (const Point point : game.size().points()) {
    read.ownership.black[point] =
        static_cast<float>(sign(color) * parse_real(*owner++, "ownership", -1.01, 1.01));
  }
  return read;
} catch (const InputError& error) {
  throw InputError{fmt::format("its report {} makes no sense: {}", quote(report), error.what())};
}

KataAnalyser::KataAnalyser(const Launch& launch) : engine_{launch, kPatience} {}

Analysis KataAnalyser::analyse(const Game& game, SearchTask task) {
  const std::lock_guard lock{mutex_};
  try {
    if (!loss_.empty()) throw InputError{loss_};
    if (!is_reversed_) find_view();
    Analysis seen = listen(game, task);
    if (!is_reversed_.value()[task.color]) return seen;
    for (Candidate& candidate : seen.candidates) {
      candidate.win_rate = 1 - candidate.win_rate;
      candidate.lead = -candidate.lead;
    }
    for (const Point point : game.size().points()) seen.ownership.black[point] *= -1;
    return seen;
  } catch (const std::runtime_error& error) {
    if (dynamic_cast<const EngineLost*>(&error) != nullptr) loss_ = error.what();
    throw InputError{fmt::format("the analyser failed: {}", error.what())};
  }
}

Analysis KataAnalyser::listen(const Game& game, const SearchTask& task) {
  engine_.send_game(game);
  const Seconds start = wall_time();
  Seconds last_growth = start;
  int visits = -1;
  const std::string report = engine_.stream(command_for(task), [&](std::string_view line) {
    const Seconds now = wall_time();
    try {
      const int reached = read_analysis(line, game, task.color).new_visits;
      if (std::exchange(visits, reached) < reached) last_growth = now;
    } catch (const InputError&) {
      return true;  // To be thrown once the reply has ended.
    }
    return visits >= task.budget.visits.value_or(kMostVisits) || task.is_interrupted() ||
           now - start >= task.budget.planned().value_or(kPatience) ||
           now - last_growth >= kLongestStandstill;
  });
  return read_analysis(report, game, task.color);
}

void KataAnalyser::find_view() {
  Game won_by_white{BoardSize::square(9)};
  won_by_white.set_komi(Score{60.5});
  ByColor<bool> is_reversed;
  for (const Color color : kColors) {
    const Analysis seen = listen(won_by_white, {.color = color, .budget = {.visits = 1}});
    is_reversed[color] = lead_of(color, seen.best().lead) > Score{};
  }
  is_reversed_ = is_reversed;
}

}  // namespace ponnuki::remote
