#include "app/outfile.hpp"

#include <utility>

#include "records/update.hpp"
#include "records/writer.hpp"

namespace ponnuki {
namespace {

// Komi, rules and result are those of the moment, and no part of what must be kept.
sgf::Tree without_conditions(sgf::Tree game) {
  for (const std::string_view name : {"KM", "RU", "HA", "RE"}) game[sgf::kRoot].remove(name);
  return game;
}

// An empty node ends the main line ahead of moves that were taken back. Those would pile up.
sgf::Tree without_end_mark(sgf::Tree game) {
  const std::vector<sgf::NodeId> line = game.main_line();
  if (line.size() > 1 && game[line.back()].properties.empty()) {
    std::erase(game[line[line.size() - 2]].children, line.back());
  }
  return game;
}

}  // namespace

void Outfile::update() {
  if (path_.empty()) return;
  const Game& game = engine_.game();
  const std::string now = sgf::write_record(game, {game.is_over() ? "over" : "", {}, {}});
  if (std::exchange(game_number_, engine_.game_number()) != engine_.game_number()) {
    if (std::exchange(saved_, std::nullopt)) file_.reset();
    seen_.clear();
  }
  if (std::exchange(seen_, now) == now) return;
  try {
    save();
  } catch (const InputError& error) {
    engine_.log().warning("The game is not saved: {}", error.what());
  }
}

void Outfile::save() {
  const Game& game = engine_.game();
  const bool is_blank =
      !saved_ && game.move_count() == 0 && game.board().is_empty() && engine_.source_path().empty();
  if (!file_) {
    if (std::error_code ignored; is_blank && std::filesystem::exists(path_, ignored)) {
      return;
    }
    file_.emplace(path_, engine_.log());
  }
  sgf::Collection games = engine_.whole_record();
  if (saved_ && !contains(games.front(), without_conditions(*saved_))) {
    games.front() = *saved_;
    games.front()[sgf::kRoot].remove("RE");
    sgf::update(games.front(), game, game.is_over() ? to_string(engine_.result()) : "");
  }
  if (!is_blank) saved_ = without_end_mark(games.front());
  file_->write(sgf::to_text(games));
}

}  // namespace ponnuki
