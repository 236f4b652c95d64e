// The commands by which GoGui takes the rules of a game from an engine.

#include "gtp/arguments.hpp"
#include "gtp/commands.hpp"
#include "rules/diagram.hpp"

namespace ponnuki::gtp {
namespace {

std::string board(Engine& engine, const Call& /*call*/) {
  const Board& stones = engine.game().board();
  std::string text;
  for (const Point point : stones.size().points()) {
    text += symbol(stones[point]);
    text += point.column() + 1 == stones.size().columns ? '\n' : ' ';
  }
  return text;
}

// Attaching us starts a new game of this size. Without this command GoGui would draw no stones.
std::string board_size(Engine& engine, const Call& /*call*/) {
  return format_size(engine.game().size());
}

std::string side_to_move(Engine& engine, const Call& /*call*/) {
  return std::string{name(engine.game().to_move())};
}

std::string legal_moves(Engine& engine, const Call& /*call*/) {
  const Game& game = engine.game();
  if (game.is_over()) return "";
  Points moves = game.legal_points(game.to_move());
  moves.push_back(kPass);
  return to_string(moves);
}

std::string captured_count(Engine& engine, const Call& /*call*/) {
  const Game& game = engine.game();
  return fmt::format("{} {}", game.captures_by(Color::black), game.captures_by(Color::white));
}

std::string final_result(Engine& engine, const Call& /*call*/) {
  return fmt::format("{}{} ({})", engine.game().is_over() ? "" : "The game is not over. Estimate: ",
                     describe(engine.result()), to_string(engine.result()));
}

}  // namespace

void add_ruler_commands(Dispatcher& dispatcher, Engine& engine) {
  dispatcher.add("gogui-rules_game_id", [](const Call&) { return "Go"; });
  Family family{dispatcher, engine};
  family.add("gogui-rules_board", board);
  family.add("gogui-rules_board_size", board_size);
  family.add("gogui-rules_side_to_move", side_to_move);
  family.add("gogui-rules_legal_moves", legal_moves);
  family.add("gogui-rules_captured_count", captured_count);
  family.add("gogui-rules_final_result", final_result);
}

}  // namespace ponnuki::gtp
