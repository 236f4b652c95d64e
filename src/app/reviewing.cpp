#include "app/reviewing.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <map>
#include <set>

#include "app/logging.hpp"
#include "base/files.hpp"
#include "base/platform.hpp"
#include "base/text.hpp"
#include "coach/wording.hpp"
#include "engine/review_file.hpp"
#include "records/game_facts.hpp"
#include "records/reader.hpp"
#include "records/undos.hpp"

namespace ponnuki {
namespace {

namespace fs = std::filesystem;
using platform::Stream;

class Batch {
 public:
  Batch(const Settings& settings, const Models& models)
      : errand_{settings.errand},
        log_file_{settings.log_file.empty() ? nullptr : open_log(settings, nullptr)},
        log_{[this, least = settings.log_level](LogLevel level, const std::string& text) {
          if (level >= least) complain(level, text);
        }},
        engine_{settings, models, wall_time, log_} {}

  bool run() && {
    for (const std::string& warning : errand_.warnings) log_.warning("{}", warning);
    for (const fs::path& path : errand_.records) {
      subject_ = path.string();
      try {
        review_file(path);
      } catch (const InputError& error) {
        fail(error.what());
      }
    }
    print_ranks();
    return !has_failed_;
  }

 private:
  static void show_progress(std::string_view text) {
    if (platform::is_terminal(Stream::error)) {
      platform::write(Stream::error, fmt::format("\r{:20}\r", text));
    }
  }

  // Once only, though every name and comment of a record may give the same cause. A failure is
  // shown even where there is a log file.
  void complain(LogLevel level, const std::string& text) {
    const auto [line, is_new] =
        complaints_.insert(printable(subject_.empty() ? text : subject_ + ": " + text));
    if (!is_new) return;
    if (log_file_) log_file_(level, *line);
    if (log_file_ && level < LogLevel::error) return;
    show_progress("");
    platform::write(Stream::error, "ponnuki: " + *line + '\n');
  }

  void fail(const std::string& cause) {
    has_failed_ = true;
    complain(LogLevel::error, cause);
  }

  ReviewFile file_for(const fs::path& input, const sgf::Collection& games) const {
    std::error_code error;
    const fs::path& named = errand_.output;
    const bool is_folder =
        errand_.records.size() > 1 || !named.has_filename() || fs::is_directory(named, error);
    if (!is_folder) {
      return {named, OutputFile::Naming::given, input, games, errand_.encoding, log_};
    }
    const fs::path folder = named.empty() ? input.parent_path() : named;
    if (!folder.empty() && !fs::create_directories(folder, error) && error) {
      throw InputError{
          fmt::format("cannot make the folder {}: {}", folder.string(), error.message())};
    }
    const fs::path output = folder / to_path(input.stem().string() + "-review.sgf");
    return {output, OutputFile::Naming::proposed, input, games, errand_.encoding, log_};
  }

  // Those before a game that cannot be parsed are still worth their review.
  sgf::Collection read_games(const fs::path& path) {
    sgf::Reader reader{read_file(path), log_};
    sgf::Collection games;
    try {
      while (std::optional<sgf::Tree> tree = reader.next_game()) {
        sgf::follow_undos(*tree, log_);
        games.push_back(std::move(*tree));
      }
    } catch (const InputError& error) {
      fail(games.empty() ? error.what()
                         : fmt::format("{}; the games from there on are left out", error.what()));
    }
    return games;
  }

  void review_file(const fs::path& path) {
    sgf::Collection games = read_games(path);
    if (games.empty()) return;
    ReviewFile file = file_for(path, games);
    for (std::size_t index = 0; index < games.size(); ++index) {
      if (games.size() > 1) subject_ = fmt::format("{}, game {}", path.string(), index + 1);
      ReviewedGame game{std::move(games[index])};
      review(game);
      file.add(game);
      if (game.review) print_summary(game, file.path());
    }
  }

  void review(ReviewedGame& game) {
    const auto progress = [](double share) {
      show_progress(fmt::format("Reviewing: {:.0f}%", 100 * share));
    };
    try {
      game.review = engine_.review(game.tree, {.only = errand_.player_color, .progress = progress},
                                   {engine_.settings().komi, errand_.handicap});
    } catch (const InputError& error) {
      fail(error.what());
    }
    show_progress("");
  }

  void print_summary(const ReviewedGame& game, const fs::path& output) {
    std::string title = subject_;
    for (const Color color : kColors) {
      if (const sgf::Property* name =
              sgf::find_fact(game.tree, color == Color::black ? "PB" : "PW")) {
        const std::string player = text_of(name->values.front(), game.tree, errand_.encoding, log_);
        title += fmt::format(". {}: {}", ponnuki::title(color), player);
        if (errand_.player_color == opponent(color) || trim(player).empty()) continue;
        Games& games = players_[std::string{trim(player)}];
        ++games.count;
        games.ranks += game.review->ranks[color];
      }
    }
    platform::write(
        Stream::output,
        fmt::format("{}\n{}\n\nThe review is in {}\n\n", printable(title),
                    join(summary_of(*game.review), "\n\n"), printable(output.string())));
  }

  void print_ranks() const {
    for (const auto& [name, games] : players_) {
      if (games.count < 2) continue;
      platform::write(Stream::output,
                      fmt::format("Estimated rank of {} in {} games: {}.\n", printable(name),
                                  games.count, to_string(games.ranks.estimate())));
    }
  }

  struct Games {
    int count = 0;
    RankEvidence ranks;
  };

  const Errand& errand_;
  std::map<std::string, Games> players_;
  std::string subject_;
  std::set<std::string> complaints_;
  Log::Sink log_file_;
  Log log_;
  Engine engine_;
  bool has_failed_ = false;
};

}  // namespace

bool review_records(const Settings& settings, const Models& models) {
  return Batch{settings, models}.run();
}

}  // namespace ponnuki
