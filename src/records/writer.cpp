#include "records/writer.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "records/game_facts.hpp"
#include "records/komi.hpp"
#include "records/node_play.hpp"

namespace ponnuki::sgf {
namespace {

// Those that a record played as moves can be taken back. HA alone would be read as new stones.
bool has_handicap_stones(const Game& game) {
  for (const Step& step : game.steps()) {
    if (!step.setup.empty()) return true;
    if (step.move && !step.move->point.is_pass()) return step.move->color == Color::black;
  }
  return false;
}

constexpr int kMovesPerLine = 12;

std::string property(std::string_view name, std::string text) {
  std::ranges::replace_if(text, is_space, ' ');
  return text.empty() ? "" : fmt::format("{}[{}]", name, escaped(text));
}

std::string root_properties(const Game& game, const GameInfo& info) {
  const BoardSize size = game.size();
  std::string text = "FF[4]GM[1]CA[UTF-8]AP[Ponnuki:" PONNUKI_VERSION "]";
  text += size.is_square() ? fmt::format("SZ[{}]", size.columns)
                           : fmt::format("SZ[{}:{}]", size.columns, size.rows);
  Node rules;
  write_rules(rules, game.rules());
  text += to_text(rules);
  text += property("KM", komi_value(game.komi()));
  if (game.handicap() > 0 && has_handicap_stones(game)) {
    text += fmt::format("HA[{}]", game.handicap());
  }
  return text + property("PB", info.players[Color::black]) +
         property("PW", info.players[Color::white]) + property("RE", info.result) +
         property("GC", info.comment);
}

std::string step_properties(const Step& step, BoardSize size) {
  Node node;
  if (step.move) {
    write_move(node, *step.move, size);
  } else {
    write_setup(node, step.setup, size);
    node.set("PL", {initial(step.to_move)});
  }
  return to_text(node);
}

}  // namespace

std::string write_record(const Game& game, const GameInfo& info) {
  std::string text = "(;" + root_properties(game, info);
  const Step& first = game.steps().front();
  if (!first.setup.empty() || first.to_move != Color::black) {
    text += step_properties(first, game.size());
  }
  int written = 0;
  for (const Step& step : std::span{game.steps()}.subspan(1)) {
    text += written++ % kMovesPerLine == 0 ? "\n;" : ";";
    text += step_properties(step, game.size());
  }
  return text + ')';
}

}  // namespace ponnuki::sgf
