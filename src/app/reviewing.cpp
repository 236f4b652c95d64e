#include "app/reviewing.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

#include "app/logging.hpp"
#include "app/pupil_games.hpp"
#include "app/summaries.hpp"
#include "base/files.hpp"
#include "base/platform.hpp"
#include "coach/wording.hpp"
#include "engine/review_file.hpp"
#include "records/reader.hpp"
#include "records/undos.hpp"
#include "report/problem_set.hpp"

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
        text_{errand_.encoding, log_},
        engine_{settings, models, wall_time, log_} {}

  bool run() && {
    for (const std::string& warning : errand_.warnings) log_.warning("{}", warning);
    std::vector<ListedFile> files =
        list_files(errand_.records, [&](const fs::path& path, const std::string& cause) {
          subject_ = path.string();
          fail(cause);
        });
    for (ListedFile& file : files) read_games(file);
    attempt("", [&] {
      if (!errand_.problems.empty()) check_output(errand_.problems, sources_);
      std::error_code error;
      if (names_a_page(errand_.output) && !fs::is_directory(errand_.output, error)) {
        write_page(std::move(files));
      } else {
        write_records(std::move(files));
      }
      subject_.clear();
      write_problems();
    });
    summaries_.print_ranks();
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
    skipped_.push_back(skipped_entry(fs::path{subject_}.filename().string(), cause));
  }

  void attempt(const std::string& subject, const std::function<void()>& action) {
    subject_ = subject;
    try {
      action();
    } catch (const InputError& error) {
      fail(error.what());
    }
  }

  // Those before a game that cannot be parsed are still worth their review.
  void read_games(ListedFile& file) {
    subject_ = file.path.string();
    if (file.is_named) sources_.push_back(file.path);
    try {
      sgf::Reader reader{read_file(file.path), log_};
      while (std::optional<sgf::Tree> tree = reader.next_game()) {
        sgf::follow_undos(*tree, log_);
        file.games.push_back({{std::move(*tree)}});
      }
    } catch (const InputError& error) {
      fail(file.games.empty()
               ? error.what()
               : fmt::format("{}; the games from there on are left out", error.what()));
    }
    for (std::size_t index = 0; index < file.games.size(); ++index) {
      ListedGame& listed = file.games[index];
      const std::string place = file.games.size() > 1 ? fmt::format(", game {}", index + 1) : "";
      listed.game.name = file.path.filename().string() + place;
      listed.subject = file.path.string() + place;
      attempt(listed.subject, [&] {
        listed.blank =
            engine_.blank_review(listed.game.tree, {engine_.settings().komi, errand_.handicap});
      });
    }
  }

  fs::path output_folder(const fs::path& input) const {
    fs::path folder = errand_.output.empty() ? input.parent_path() : errand_.output;
    if (std::error_code error; !folder.empty() && !fs::create_directories(folder, error) && error) {
      throw InputError{
          fmt::format("cannot make the folder {}: {}", folder.string(), error.message())};
    }
    return folder;
  }

  void write_records(std::vector<ListedFile> files) {
    std::error_code error;
    const bool is_one_file = errand_.records.size() == 1 && sources_.size() == 1 &&
                             errand_.output.has_filename() &&
                             !fs::is_directory(errand_.output, error);
    drop_our_own(files);
    for (ListedFile& listed : files) {
      if (listed.games.empty()) continue;
      attempt(listed.path.string(), [&] {
        sgf::Collection trees;
        for (const ListedGame& one : listed.games) trees.push_back(one.game.tree);
        if (is_one_file) check_output(errand_.output, sources_);
        ReviewFile file{
            is_one_file
                ? errand_.output
                : output_folder(listed.path) / to_path(listed.path.stem().string() + "-review.sgf"),
            is_one_file ? OutputFile::Naming::given : OutputFile::Naming::proposed, trees, text_};
        for (ListedGame& one : listed.games) add(std::move(one), file);
      });
    }
  }

  void write_page(std::vector<ListedFile> files) {
    check_output(errand_.output, sources_);
    ReviewFile page{errand_.output, OutputFile::Naming::given, {}, text_};
    const bool has_pupil = !errand_.pupil.empty();
    std::vector<ListedGame> games =
        has_pupil ? games_of_pupil(std::move(files), errand_, engine_.review_effort(),
                                   [&](const ListedGame& listed, const std::string& cause) {
                                     subject_ = listed.subject;
                                     log_.info("skipped: {}", cause);
                                     skipped_.push_back(skipped_entry(listed.game.name, cause));
                                   })
                  : games_in(std::move(files));
    if (has_pupil && games.empty()) {
      subject_.clear();
      throw InputError{fmt::format("no game has a player named {}", quote(errand_.pupil))};
    }
    page.take_over(std::ranges::count_if(
        games, [](const ListedGame& listed) { return listed.game.review.has_value(); }));
    const auto list_skipped = [&] {
      for (const std::string& entry : std::exchange(skipped_, {})) page.add_entry(entry);
    };
    for (ListedGame& listed : games) {
      list_skipped();
      add(std::move(listed), page);
    }
    list_skipped();
    if (progress_.games() > 0) page.add_entry(pupil_entry(errand_.pupil, progress_));
  }

  void add(ListedGame listed, ReviewFile& file) {
    ReviewedGame& game = listed.game;
    const bool is_known = game.review.has_value();
    attempt(listed.subject, [&] {
      if (!listed.blank || is_known) return;
      const auto progress = [](double share) {
        show_progress(fmt::format("Reviewing: {:.0f}%", 100 * share));
      };
      game.review = engine_.review(std::move(*listed.blank),
                                   {.only = listed.pupil ? listed.pupil : errand_.player_color,
                                    .range = {errand_.first_move, errand_.last_move},
                                    .progress = progress});
      show_progress("");
      if (!game.review->failure.empty()) {
        fail(game.review->failure + "; the review has what was finished");
      }
    });
    file.add(game);
    if (!game.review) return;
    outputs_.insert(file.path());
    if (listed.pupil) progress_.add(game.number, *game.review, *listed.pupil);
    if (!errand_.problems.empty()) {
      problems_.emplace(listed.pupil ? game.number : problems_.size(), problems_of(game, text_));
    }
    summaries_.note_ranks(game.tree, *game.review);
    summaries_.print(subject_, game.tree,
                     is_known ? "It was reviewed before." : join(summary_of(*game.review), "\n\n"),
                     file.path());
  }

  void write_problems() {
    if (problems_.empty()) return;
    const std::string text =
        join(problems_, "", [](const auto& of_game) { return of_game.second; });
    if (text.empty()) return log_.warning("There is no lesson to make a problem of");
    const bool is_taken = std::ranges::any_of(outputs_, [&](const fs::path& output) {
      std::error_code error;
      return fs::equivalent(output, errand_.problems, error);
    });
    OutputFile file{errand_.problems, log_,
                    is_taken ? OutputFile::Naming::proposed : OutputFile::Naming::given};
    file.write(text);
    platform::write(Stream::output,
                    fmt::format("The problems are in {}\n", printable(file.path().string())));
  }

  const Errand& errand_;
  std::vector<fs::path> sources_;  // The files that were named.
  std::set<fs::path> outputs_;
  Progress progress_;
  std::map<std::size_t, std::string> problems_;  // In the order of their games.
  std::vector<std::string> skipped_;             // Entries for the page.
  std::string subject_;
  std::set<std::string> complaints_;
  Log::Sink log_file_;
  Log log_;
  TextReader text_;
  Summaries summaries_{text_, errand_.pupil};
  Engine engine_;
  bool has_failed_ = false;
};

}  // namespace

bool review_records(const Settings& settings, const Models& models) {
  return Batch{settings, models}.run();
}

}  // namespace ponnuki
