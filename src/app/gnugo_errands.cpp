#include "app/gnugo_errands.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "records/writer.hpp"

namespace ponnuki {
namespace {

constexpr int kVisitsToFinish = 100;

// Counted from 1.
int number_of_move(const Game& game, const std::string& until) {
  const std::optional<Point> point = to_point(until);
  if (!point) return std::max(1, parse_integer(until, "until (or a point)", 0, Game::kMaxMoves));
  int number = 0;
  for (const Step& step : game.steps()) {
    number += step.move ? 1 : 0;
    if (step.move && step.move->point == *point) return number;
  }
  throw InputError{"no move is played at " + to_string(*point)};
}

void play_out(Engine& engine) {
  Settings settings = engine.settings();
  settings.resign_below = 0;
  if (!settings.move_time) settings.playouts = settings.playouts.value_or(kVisitsToFinish);
  engine.change_settings(settings);
  for (int left = 3 * engine.game().size().area(); left > 0 && !engine.game().ended_by_passes();
       --left) {
    engine.generate_move({.color = engine.game().to_move()});
  }
}

}  // namespace

void load_infile(Engine& engine, const Errand& errand) {
  try {
    engine.load(errand.infile, {});
    if (!errand.until.empty()) {
      engine.load(errand.infile, number_of_move(engine.game(), errand.until));
    }
  } catch (const InputError& error) {
    throw InputError{fmt::format("{}: {}", printable(errand.infile), error.what())};
  }
}

std::string score(Engine& engine, Scorer scorer) {
  if (scorer != Scorer::estimate) play_out(engine);
  return describe(engine.reckoning().result());
}

void Outfile::update() {
  if (path_.empty()) return;
  std::string now =
      sgf::write_record(engine_.game(), {engine_.game().is_over() ? "over" : "", {}, {}});
  if (now == saved_) return;
  saved_ = std::move(now);
  try {
    engine_.save(path_);
  } catch (const InputError& error) {
    engine_.log().warning("Cannot write {}: {}", path_, error.what());
  }
}

}  // namespace ponnuki
