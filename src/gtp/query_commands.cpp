// Questions about the position, under GNU Go's names.

#include "gtp/arguments.hpp"
#include "gtp/commands.hpp"
#include "rules/diagram.hpp"
#include "tactics/benson.hpp"
#include "tactics/reader.hpp"

namespace ponnuki::gtp {
namespace {

std::string show_board(Engine& engine, const Call& /*call*/) {
  return '\n' + draw_game(engine.game());
}

std::string get_komi(Engine& engine, const Call& /*call*/) {
  return to_string(engine.game().komi());
}

std::string get_size(Engine& engine, const Call& /*call*/) {
  return format_size(engine.game().size());
}

std::string get_handicap(Engine& engine, const Call& /*call*/) {
  return std::to_string(engine.game().handicap());
}

// The newest first.
std::vector<std::string> moves_so_far(const Game& game) {
  std::vector<std::string> moves;
  for (const Step& step : game.steps()) {
    if (!step.move) continue;
    moves.push_back(fmt::format("{} {}", name(step.move->color), format_move(step.move->point)));
  }
  std::ranges::reverse(moves);
  return moves;
}

std::string move_history(Engine& engine, const Call& /*call*/) {
  return join(moves_so_far(engine.game()), "\n");
}

std::string last_move(Engine& engine, const Call& /*call*/) {
  if (engine.game().move_count() == 0) throw InputError{"no previous move known"};
  return moves_so_far(engine.game()).front();
}

std::string is_legal(Engine& engine, const Call& call) {
  return engine.game().is_legal(read_moves(call.words).front()) ? "1" : "0";
}

std::string all_legal(Engine& engine, const Call& call) {
  return to_string(engine.game().legal_points(read_color(call.words[0])));
}

Points liberties(const Board& board, const Call& call) {
  const Points found = board.liberties(board.chain(read_stone(call.words[0], board)));
  return in_reading_order(found);
}

std::string count_liberties(Engine& engine, const Call& call) {
  return std::to_string(liberties(engine.game().board(), call).size());
}

std::string find_liberties(Engine& engine, const Call& call) {
  return to_string(liberties(engine.game().board(), call));
}

std::string color(Engine& engine, const Call& call) {
  const Board& board = engine.game().board();
  const Cell cell = board[read_point(call.words[0], board)];
  return std::string{is_stone(cell) ? name(color_of(cell)) : "empty"};
}

std::string list_stones(Engine& engine, const Call& call) {
  return to_string(engine.game().board().all(stone(read_color(call.words[0]))));
}

std::string captures(Engine& engine, const Call& call) {
  return std::to_string(engine.game().captures_by(read_color(call.words[0])));
}

std::string ladder_attack(Engine& engine, const Call& call) {
  const Game& game = engine.game();
  const Point target = read_stone(call.words[0], game.board());
  if (liberties(game.board(), call).size() != 2) {
    throw InputError{"string must have exactly 2 liberties"};
  }
  const FastBoard board{game, opponent(color_of(game.board()[target]))};
  const std::optional<Point> move = Reader::for_ladders().attack(board, target);
  return move ? "1 " + to_string(*move) : "0";
}

std::string unconditional_status(Engine& engine, const Call& call) {
  const Game& game = engine.game();
  const Point point = read_point(call.words[0], game.board());
  const Cell cell = game.board()[point];
  for (const Color owner : kColors) {
    if (!unconditional_area(game.board(), owner, game.rules().suicide)[point]) continue;
    if (cell == Cell::empty) return fmt::format("{}_territory", name(owner));
    return cell == stone(owner) ? "alive" : "dead";
  }
  return "undecided";
}

}  // namespace

void add_query_commands(Dispatcher& dispatcher, Engine& engine) {
  Family family{dispatcher, engine};
  family.add("showboard", show_board);
  family.add("get_komi", get_komi);
  family.add("query_boardsize", get_size);
  family.add("is_legal COLOR VERTEX", is_legal);
  family.add("get_handicap", get_handicap);
  family.add("last_move", last_move);
  family.add("move_history", move_history);
  family.add("all_legal COLOR", all_legal);
  family.add("countlib VERTEX", count_liberties);
  family.add("findlib VERTEX", find_liberties);
  family.add("color VERTEX", color);
  family.add("list_stones COLOR", list_stones);
  family.add("captures COLOR", captures);
  family.add("ladder_attack VERTEX", ladder_attack);
  family.add("unconditional_status VERTEX", unconditional_status);
}

}  // namespace ponnuki::gtp
