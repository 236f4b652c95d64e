#include "app/gnugo_errands.hpp"

#include <fmt/core.h>

#include <cstring>

#include "app/logging.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "engine/output_file.hpp"
#include "gtp/arguments.hpp"
#include "records/writer.hpp"

namespace ponnuki {
namespace {

constexpr int kVisitsToFinish = 100;

std::optional<Engine::Until> parse_until(const std::string& until) {
  if (until.empty()) return std::nullopt;
  if (const std::optional<Point> point = to_point(until)) return *point;
  return parse_integer(until, "until (or a point)", 0, gtp::kBillion);
}

void finish_game(Engine& engine) {
  Settings settings = engine.settings();
  if (!settings.move_time) settings.playouts = settings.playouts.value_or(kVisitsToFinish);
  engine.change_settings(settings);
  for (int left = 3 * engine.game().size().area(); left > 0 && !engine.game().ended_by_passes();
       --left) {
    engine.generate_move({.color = engine.game().to_move()});
  }
}

// In GNU Go's words, which scripts match.
std::string score_line(const Result& result) {
  if (!result.winner) return "Jigo\n";
  const std::string margin = to_string(result.margin);
  return fmt::format("{} wins by {}{} points\n", title(*result.winner), margin,
                     margin.find('.') == std::string::npos ? ".0" : "");
}

std::string move_line(Color color, Point move) {
  return fmt::format("{} ({}) move {}\n", name(color), color == Color::black ? 'X' : 'O',
                     gtp::format_move(move));
}

std::string diagram_record(const Game& game) {
  Game position{game.size(), game.rules()};
  position.set_komi(game.komi());
  position.set_handicap(game.handicap());
  position.set_up(difference(position.board(), game.board()), game.to_move());
  return sgf::write_record(position, {}) + '\n';
}

void deliver(const std::filesystem::path& path, std::string text, const Log& log) {
  if (path == "-") {
    platform::write(platform::Stream::output, text);
  } else {
    OutputFile{path, log}.write(std::move(text));
  }
}

}  // namespace

void prepare_game(Engine& engine) {
  const Errand& errand = engine.settings().errand;
  if (errand.main_time + errand.overtime > Seconds{0}) {
    engine.set_time_control(TimeControl{errand.main_time, errand.overtime,
                                        errand.overtime > Seconds{0} ? 1 : 0,
                                        std::max(errand.overtime_stones, 1)});
  }
  if (errand.infile.empty()) return;
  about_file(errand.infile, [&] { engine.load(errand.infile, parse_until(errand.until)); });
}

bool is_single_errand(const Settings& settings) {
  const Errand& errand = settings.errand;
  const bool plays_one_move = settings.client == Client::gnugo && !errand.infile.empty() &&
                              !errand.insists_on_gtp && errand.gtp_input.empty();
  return errand.score || !errand.diagram_file.empty() || plays_one_move;
}

void run_single_errand(Engine& engine) {
  Settings settings = engine.settings();
  settings.resign_below = 0;
  engine.change_settings(settings);
  const Errand& errand = settings.errand;
  if (!errand.diagram_file.empty()) {
    deliver(errand.diagram_file, diagram_record(engine.game()), engine.log());
  }
  if (errand.score) {
    if (errand.score == Errand::Scorer::finish || errand.score == Errand::Scorer::aftermath) {
      finish_game(engine);
    }
    platform::write(platform::Stream::output, score_line(engine.reckoning().result()));
  } else if (errand.diagram_file.empty()) {
    const Color color = errand.mover.value_or(engine.game().to_move());
    platform::write(platform::Stream::error,
                    move_line(color, engine.generate_move({.color = color}).move()));
  }
  if (!errand.outfile.empty()) deliver(errand.outfile, engine.whole_text(), engine.log());
}

gtp::Input open_gtp_input(const Errand& errand) {
  gtp::Input input;
  if (!errand.gtp_input.empty()) {
    if (std::error_code ignored; std::filesystem::is_directory(errand.gtp_input, ignored)) {
      throw InputError{fmt::format("cannot open {}: it is a folder", errand.gtp_input.string())};
    }
    const auto file = platform::open_for_reading(errand.gtp_input);
    if (!file) {
      throw InputError{
          fmt::format("cannot open {}: {}", errand.gtp_input.string(), std::strerror(errno))};
    }
    input.commands = *file;
  }
  if (errand.gtp_dump.empty()) return input;
  // Or it would never end.
  if (std::error_code ignored;
      std::filesystem::equivalent(errand.gtp_input, errand.gtp_dump, ignored)) {
    throw InputError{"--gtp-input and --gtp-dump-commands name the same file"};
  }
  input.copy = open_log_file(errand.gtp_dump);
  return input;
}

}  // namespace ponnuki
