#include <fmt/core.h>

#include <future>
#include <mutex>
#include <unordered_set>

#include "base/files.hpp"
#include "lab/match/match_folder.hpp"
#include "lab/match/opening.hpp"
#include "lab/match/referee.hpp"
#include "lab/progress.hpp"
#include "lab/tool.hpp"

namespace ponnuki::lab {
namespace {

constexpr int kMostGames = 1'000'000;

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
      : games_{arguments.integer("games", 1, kMostGames)},
        sprt_{read_sprt(arguments)},
        conditions_{read_conditions(arguments, {})} {
    if (arguments.has("output")) folder_.emplace(to_path(arguments.text("output")));
    if (std::optional<MatchResults> earlier = folder_ ? folder_->read_results() : std::nullopt) {
      resume(arguments, std::move(*earlier));
    }
    results_.conditions = conditions_.lines;
  }

  // One thread's share. The others stop too if it fails.
  void play_games() {
    try {
      while (const std::optional<int> number = next_game()) {
        const std::vector<Move> opening = draw_opening(conditions_, *number, models_.network());
        record(referee_game(conditions_, *number, opening, models_));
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
                           sprt_->log_likelihood_ratio(results_.tally)));
  }

 private:
  void resume(const Arguments& arguments, MatchResults earlier) {
    about_file(folder_->results_path(), [&] {
      conditions_ = read_conditions(arguments, earlier.conditions);
      require_same(conditions_, earlier.conditions);
    });
    results_ = std::move(earlier);
    for (const GameResult& game : results_.games) played_earlier_.insert(game.number);
    print_line(fmt::format("Resuming after {} games", results_.games.size()));
  }

  std::optional<int> next_game() {
    const std::lock_guard lock{mutex_};
    if (sprt_ && !verdict_ && sprt_->verdict(results_.tally) != Sprt::Verdict::undecided) {
      verdict_ = sprt_->verdict(results_.tally);
    }
    while (!verdict_ && ++last_started_ <= games_) {
      if (!played_earlier_.contains(last_started_)) return last_started_;
    }
    return std::nullopt;
  }

  void record(const PlayedGame& game) {
    const std::lock_guard lock{mutex_};
    const GameResult& result = game.result;
    results_.add(result);
    if (folder_) folder_->store(results_, game.record);
    if (!result.remark.empty()) {
      print_line(fmt::format("Game {}: {}, {}", result.number, kGameEndNames[result.ending],
                             result.remark));
    }
    const Tally tally = results_.tally;
    show_progress(fmt::format("{} of {} games: won {}, drew {}, lost {}", tally.games(), games_,
                              tally.wins, tally.draws, tally.losses));
  }

  int games_;
  std::optional<Sprt> sprt_;
  std::optional<Sprt::Verdict> verdict_;  // Games still running cannot take it back.
  MatchConditions conditions_;
  const Models models_;
  std::optional<MatchFolder> folder_;
  std::unordered_set<int> played_earlier_;
  std::mutex mutex_;
  MatchResults results_;
  int last_started_ = 0;
};

int run_match(const Arguments& arguments) {
  Match match{arguments};
  std::vector<std::future<void>> threads(arguments.integer("parallel", 1, 256));
  for (auto& thread : threads) thread = std::async(std::launch::async, &Match::play_games, &match);
  for (auto& thread : threads) thread.get();
  match.report();
  return 0;
}

}  // namespace

Tool match_tool() {
  return {
      "match",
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
       {"referee", "COMMAND", "an engine whose final_score counts the games (this build's judge)"},
       {"parallel", "N", "games at a time", "1"},
       {"output", "FOLDER", "write SGF and results.tsv here, and resume from it"},
       {"sprt", "LOW,HIGH", "stop once one of these Elo gains is accepted"},
       {"seed", "N", "fix the openings and %SEED"},
       {"timeout", "SECONDS", "an engine that is silent this long has hung", "300"},
       {"verbose", "", "show the engines' standard error"}},
      run_match};
}

}  // namespace ponnuki::lab
