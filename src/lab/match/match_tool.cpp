#include <filesystem>
#include <future>
#include <mutex>
#include <random>

#include "base/files.hpp"
#include "lab/match/referee.hpp"
#include "lab/progress.hpp"
#include "lab/tool.hpp"
#include "rules/handicap.hpp"
#include "settings/options.hpp"

namespace ponnuki::lab {
namespace {

constexpr int kMost = 1'000'000;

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
    return Seconds{parse_real(parts[part], "--time", 0, kMost)};
  };
  TimeControl control{.main = seconds(0)};
  if (parts.size() == 2) control.increment = seconds(1);
  if (parts.size() == 3) {
    control.period = seconds(1);
    control.periods = 1;
    (signs == "+x" ? control.periods : control.moves_per_period) =
        parse_integer(parts[2], "--time", 1, kMost);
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

MatchConditions read_conditions(const Arguments& arguments) {
  const std::vector<std::string> engines = arguments.operands();
  if (engines.size() != 2) throw InputError{"give two engine commands, each in quotes"};
  const Game start = starting_position(arguments);
  return {{engines[0], engines[1]},
          start,
          arguments.integer("opening-moves", 0, kMaxArea),
          arguments.has("max-moves") ? arguments.integer("max-moves", 1, Game::kMaxMoves)
                                     : 4 * start.size().area() + 20,
          arguments.has("time") ? std::optional{parse_time_control(arguments.text("time"))}
                                : std::nullopt,
          arguments.has("seed")
              ? static_cast<std::uint64_t>(arguments.integer("seed", 0, 2'000'000'000))
              : std::random_device{}(),
          Seconds{arguments.real("timeout", 0.01, kMost)},
          arguments.has("verbose")};
}

std::vector<std::string> describe(const MatchConditions& conditions, const Arguments& arguments) {
  const Game& start = conditions.start;
  return {"first: " + join(split(conditions.commands[0]), " "),
          "second: " + join(split(conditions.commands[1]), " "),
          "size: " + to_string(start.size()),
          "rules: " + to_string(start.rules()),
          "komi: " + to_string(start.komi()),
          fmt::format("handicap: {}", start.handicap()),
          fmt::format("opening moves: {}", conditions.opening_moves),
          "time: " + (arguments.has("time") ? arguments.text("time") : "none")};
}

std::optional<Sprt> read_sprt(const Arguments& arguments) {
  if (!arguments.has("sprt")) return std::nullopt;
  const std::vector<std::string> bounds = split(arguments.text("sprt"), ",");
  if (bounds.size() != 2) throw InputError{"--sprt takes two Elo gains, such as 0,20"};
  const double low = parse_real(bounds[0], "the lower Elo gain", -1000, 1000);
  return Sprt{{low, parse_real(bounds[1], "the upper Elo gain", low + 0.1, 1000)}};
}

class Match {
 public:
  explicit Match(const Arguments& arguments)
      : conditions_{read_conditions(arguments)},
        games_{arguments.integer("games", 1, kMost)},
        sprt_{read_sprt(arguments)},
        results_{describe(conditions_, arguments), {}} {
    if (arguments.has("output")) resume_in(arguments.text("output"));
  }

  // One thread's share. The others stop too if it fails.
  void play_games() {
    try {
      while (const std::optional<int> number = next_game()) {
        record(referee_game(conditions_, *number, model_));
      }
    } catch (...) {
      const std::lock_guard lock{mutex_};
      games_ = 0;
      throw;
    }
  }

  void report() const {
    print_line(summary(results_));
    if (!sprt_) return;
    constexpr Names<Sprt::Verdict, 3> kVerdicts{"undecided", "the lower gain is accepted",
                                                "the upper gain is accepted"};
    print_line(fmt::format("SPRT: {} (log-likelihood ratio {:.2f})",
                           kVerdicts[verdict_.value_or(Sprt::Verdict::undecided)],
                           sprt_->log_likelihood_ratio(results_.tally())));
  }

 private:
  void resume_in(const std::string& folder) {
    folder_ = folder + '/';
    std::filesystem::create_directories(folder);
    const std::string path = folder_ + "results.tsv";
    if (!std::filesystem::exists(path)) return;
    try {
      MatchResults earlier = parse_results(read_file(path));
      if (earlier.conditions != results_.conditions) {
        throw InputError{"it holds a match under other conditions; choose another --output"};
      }
      results_ = std::move(earlier);
    } catch (const InputError& error) {
      throw InputError{path + ": " + error.what()};
    }
    print_line(fmt::format("Resuming after {} games", results_.games.size()));
  }

  std::optional<int> next_game() {
    const std::lock_guard lock{mutex_};
    if (sprt_ && !verdict_ && sprt_->verdict(results_.tally()) != Sprt::Verdict::undecided) {
      verdict_ = sprt_->verdict(results_.tally());
    }
    while (!verdict_ && ++last_started_ <= games_) {
      if (std::ranges::count(results_.games, last_started_, &GameResult::number) == 0) {
        return last_started_;
      }
    }
    return std::nullopt;
  }

  void record(const PlayedGame& game) {
    const std::lock_guard lock{mutex_};
    const GameResult& result = game.result;
    results_.games.push_back(result);
    if (!folder_.empty()) {
      write_file(fmt::format("{}game-{:04}.sgf", folder_, result.number), game.record);
      write_file(folder_ + "results.tsv", to_text(results_));
    }
    if (!result.remark.empty()) {
      print_line(fmt::format("Game {}: {}, {}", result.number, kEndingNames[result.ending],
                             result.remark));
    }
    const Tally tally = results_.tally();
    show_progress(fmt::format("{} of {} games: won {}, drew {}, lost {}", tally.games(), games_,
                              tally.wins, tally.draws, tally.losses));
  }

  const MatchConditions conditions_;
  const PatternModel model_{embedded_patterns()};
  int games_;
  std::optional<Sprt> sprt_;
  std::optional<Sprt::Verdict> verdict_;  // Games still running cannot take it back.
  std::string folder_;
  std::mutex mutex_;
  MatchResults results_;
  int last_started_ = 0;
};

int run(const Arguments& arguments) {
  Match match{arguments};
  std::vector<std::future<void>> threads(arguments.integer("parallel", 1, 256));
  for (auto& thread : threads) thread = std::async(std::launch::async, &Match::play_games, &match);
  for (auto& thread : threads) thread.get();
  match.report();
  return 0;
}

}  // namespace

Tool match_tool() {
  return {"match",
          "'FIRST ENGINE' 'SECOND ENGINE'",
          "Play two GTP engines against each other; %SEED in a command varies by game",
          {{"games", "N", "how many, with colours alternating", "100"},
           {"size", "N", "the board, such as 19 or 9x13", "9"},
           {"rules", "NAME", "the rule set, with any overrides as in 'aga, ko=simple'", "chinese"},
           {"komi", "X", "instead of the rule set's"},
           {"handicap", "N", "stones for Black", "0"},
           {"opening-moves", "N", "moves drawn from the priors to start each pair of games", "0"},
           {"time", "CONTROL", "enforce a clock, in seconds: 60, 60+2, 60+30/10 or 60+10x3"},
           {"max-moves", "N", "count the game at this length (four times the board's points)"},
           {"parallel", "N", "games at a time", "1"},
           {"output", "FOLDER", "write SGF and results.tsv here, and resume from it"},
           {"sprt", "LOW,HIGH", "stop once one of these Elo gains is accepted"},
           {"seed", "N", "fix the openings and %SEED"},
           {"timeout", "SECONDS", "an engine that is silent this long has hung", "300"},
           {"verbose", "", "show the engines' standard error"}},
          run};
}

}  // namespace ponnuki::lab
