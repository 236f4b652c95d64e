#include "app/reviewing.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <set>

#include "base/files.hpp"
#include "base/platform.hpp"
#include "base/text.hpp"
#include "coach/report.hpp"
#include "coach/wording.hpp"
#include "records/game_facts.hpp"
#include "records/reader.hpp"
#include "records/undos.hpp"

namespace ponnuki {
namespace {

namespace fs = std::filesystem;
using platform::Stream;

class Batch {
 public:
  Batch(const CommandLine& command_line, const Models& models)
      : errand_{command_line.errand},
        log_{[this, least = command_line.settings.log_level](LogLevel level,
                                                             const std::string& text) {
          if (level >= least) complain(text);
        }},
        engine_{command_line.settings, models, wall_time, log_} {}

  bool run() && {
    for (const std::string& path : errand_.records) {
      subject_ = path;
      try {
        review_file(path);
      } catch (const InputError& error) {
        fail(error.what());
      }
    }
    return !has_failed_;
  }

 private:
  static void show_progress(std::string_view text) {
    if (platform::is_terminal(Stream::error)) {
      platform::write(Stream::error, fmt::format("\r{:20}\r", text));
    }
  }

  // Once only, though every name and comment of a record may give the same cause.
  void complain(const std::string& text) {
    const auto [line, is_new] =
        complaints_.insert(printable(fmt::format("ponnuki: {}: {}", subject_, text)));
    if (!is_new) return;
    show_progress("");
    platform::write(Stream::error, *line + '\n');
  }

  void fail(const std::string& cause) {
    has_failed_ = true;
    complain(cause);
  }

  std::string output_for(const fs::path& input) const {
    std::error_code error;
    const fs::path named = to_path(errand_.output);
    const bool is_folder =
        errand_.records.size() > 1 || !named.has_filename() || fs::is_directory(named, error);
    if (!is_folder) {
      if (fs::equivalent(input, named, error)) {
        throw InputError{"--output names the record itself"};
      }
      if (!fs::is_directory(fs::absolute(named).parent_path(), error)) {
        throw InputError{"the folder of --output does not exist"};
      }
      return errand_.output;
    }
    const fs::path folder = named.empty() ? input.parent_path() : named;
    if (!folder.empty() && !fs::create_directories(folder, error) && error) {
      throw InputError{
          fmt::format("cannot make the folder {}: {}", folder.string(), error.message())};
    }
    // A file that nobody has named is never replaced.
    for (int copy = 1;; ++copy) {
      const fs::path output =
          folder / to_path(fmt::format("{}-review{}.sgf", input.stem().string(),
                                       copy == 1 ? "" : fmt::format("-{}", copy)));
      if (!fs::exists(fs::symlink_status(output, error))) return output.string();
    }
  }

  // Those before a game that cannot be parsed are still worth their review.
  std::vector<ReviewedGame> read_games(const std::string& path) {
    sgf::Reader reader{read_file(path), log_};
    std::vector<ReviewedGame> games;
    try {
      while (std::optional<sgf::Tree> tree = reader.next_game()) {
        sgf::follow_undos(*tree, log_);
        games.push_back({std::move(*tree)});
      }
    } catch (const InputError& error) {
      fail(games.empty() ? error.what()
                         : fmt::format("{}; the games from there on are left out", error.what()));
    }
    return games;
  }

  // The copy is written after each game, so that an interrupt loses none that was finished.
  void review_file(const std::string& path) {
    std::vector<ReviewedGame> games = read_games(path);
    if (games.empty()) return;
    const std::string output = output_for(to_path(path));
    for (std::size_t index = 0; index < games.size(); ++index) {
      if (games.size() > 1) subject_ = fmt::format("{}, game {}", path, index + 1);
      if (!review(games[index])) continue;
      try {
        write_report(output, games, errand_.encoding, log_);
      } catch (const InputError& error) {
        throw InputError{fmt::format("cannot write {}: {}", output, error.what())};
      }
      print_summary(games[index], output);
    }
  }

  bool review(ReviewedGame& game) {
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
    return game.review.has_value();
  }

  void print_summary(const ReviewedGame& game, const std::string& output) const {
    std::string title = subject_;
    for (const Color color : kColors) {
      if (const sgf::Property* name =
              sgf::find_fact(game.tree, color == Color::black ? "PB" : "PW")) {
        title += fmt::format(". {}: {}", ponnuki::title(color),
                             text_of(name->values.front(), game.tree, errand_.encoding, log_));
      }
    }
    platform::write(Stream::output,
                    fmt::format("{}\n{}\n\nThe review is in {}\n\n", printable(title),
                                join(summary_of(*game.review), "\n\n"), printable(output)));
  }

  const Errand& errand_;
  std::string subject_;
  std::set<std::string> complaints_;
  Log log_;
  Engine engine_;
  bool has_failed_ = false;
};

}  // namespace

bool review_records(const CommandLine& command_line, const Models& models) {
  return Batch{command_line, models}.run();
}

}  // namespace ponnuki
