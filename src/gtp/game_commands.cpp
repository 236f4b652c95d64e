// Setting up and playing a game.

#include "gtp/arguments.hpp"
#include "gtp/commands.hpp"
#include "gtp/gogui_graphics.hpp"
#include "rules/handicap.hpp"

namespace ponnuki::gtp {
namespace {

void set_size(Engine& engine, const Call& call) {
  const BoardSize size{read_integer(call.words.front()), read_integer(call.words.back())};
  if (!size.is_valid()) throw InputError{"unacceptable size"};
  engine.new_game(size);
}

void clear_board(Engine& engine, const Call& /*call*/) { engine.new_game(engine.game().size()); }

void set_komi(Engine& engine, const Call& call) {
  if (!to_real(call.words[0])) syntax_error("a number such as 6.5", call.words[0]);
  engine.set_komi(parse_komi(call.words[0]));
}

void play_sequence(Engine& engine, const Call& call) {
  if (!engine.play(read_moves(call.words))) throw InputError{"illegal move"};
}

void play(Engine& engine, const Call& call) {
  if (lower_case(call.words[1]) == "resign") return engine.resign(read_color(call.words[0]));
  play_sequence(engine, call);
}

void undo(Engine& engine, const Call& call) {
  const int moves = call.words.empty() ? 1 : read_integer(call.words[0]);
  if (moves < 0 || !engine.undo(moves)) throw InputError{"cannot undo"};
}

// qGo sends "undo 0", and GNU Go ignores the number.
void undo_one(Engine& engine, const Call& /*call*/) {
  if (!engine.undo(1)) throw InputError{"cannot undo"};
}

std::string generate_move(Engine& engine, const Call& call, bool cleanup, const Output& graphics) {
  Request request{
      .color = read_color(call.words[0]), .cleanup = cleanup, .stop = call.signals.interrupt};
  const bool draws = engine.settings().live_graphics && graphics;
  if (draws) request.observer = live_graphics(engine.game().size(), graphics);
  const Decision decision = engine.generate_move(request);
  if (decision.resigns) return "resign";
  return engine.settings().client == Client::gnugo ? format_move(decision.move())
                                                   : to_string(decision.move());
}

void require_empty_board(const Engine& engine) {
  if (!engine.game().board().is_empty()) throw InputError{"board not empty"};
}

int read_stone_count(const Engine& engine, const Call& call, int most) {
  const int stones = read_integer(call.words[0]);
  require_empty_board(engine);
  if (stones < 2 || stones > most) {
    engine.log().warning("{}", most < 2 ? "This board is too small for such a handicap"
                                        : fmt::format("This handicap takes 2 to {} stones", most));
    throw InputError{"invalid number of stones"};
  }
  return stones;
}

std::string place(Engine& engine, const Points& stones) {
  engine.place_handicap(stones);
  return to_string(stones);
}

std::string place_fixed_handicap(Engine& engine, const Call& call) {
  const BoardSize size = engine.game().size();
  return place(engine,
               fixed_handicap(size, read_stone_count(engine, call, max_fixed_handicap(size))));
}

std::string place_free_handicap(Engine& engine, const Call& call) {
  const BoardSize size = engine.game().size();
  return place(engine, free_handicap(size, read_stone_count(engine, call, size.area() - 1)));
}

void set_free_handicap(Engine& engine, const Call& call) {
  require_empty_board(engine);
  const BoardSize size = engine.game().size();
  Points stones;
  for (const std::string& word : call.words) {
    const Point point = to_point(word).value_or(kPass);
    if (!size.contains(point) || contains(stones, point)) throw InputError{"bad vertex list"};
    stones.push_back(point);
  }
  if (stones.size() < 2 || std::ssize(stones) >= size.area()) throw InputError{"bad vertex list"};
  engine.place_handicap(stones);
}

void set_up_stones(Engine& engine, const Call& call) {
  Board board = engine.game().board();
  std::vector<Placement> placements;
  for (const auto [color, point] : read_moves(call.words)) {
    if (board[point] != Cell::empty) {
      throw InputError{to_string(point) + " is not an empty point on the board"};
    }
    board.set(point, stone(color));
    placements.push_back({point, stone(color)});
  }
  engine.set_up(placements, engine.game().to_move());
}

void set_player(Engine& engine, const Call& call) { engine.set_up({}, read_color(call.words[0])); }

}  // namespace

void add_game_commands(Dispatcher& dispatcher, Engine& engine, const Output& graphics) {
  Family family{dispatcher, engine};
  family.add("boardsize SIZE [ROWS]", set_size);
  family.add("rectangular_boardsize COLUMNS ROWS", set_size);
  family.add("clear_board", clear_board);
  family.add("komi POINTS", set_komi);
  family.add("play COLOR VERTEX", play);
  family.add("undo [IGNORED]", undo_one);
  family.add("gg-undo [COUNT]", undo);
  family.add("fixed_handicap STONES", place_fixed_handicap);
  family.add("place_free_handicap STONES", place_free_handicap);
  family.add("set_free_handicap [VERTEX...]", set_free_handicap);
  family.add("gogui-play_sequence [COLOR VERTEX]...", play_sequence);
  family.add("gogui-setup [COLOR VERTEX]...", set_up_stones);
  family.add("gogui-setup_player COLOR", set_player);
  family.add("kgs-game_over", [](Engine& self, const Call&) { self.stop_pondering(); });
  dispatcher.add("genmove COLOR", [&engine, graphics](const Call& call) {
    return generate_move(engine, call, false, graphics);
  });
  dispatcher.add("kgs-genmove_cleanup COLOR", [&engine, graphics](const Call& call) {
    return generate_move(engine, call, true, graphics);
  });
}

}  // namespace ponnuki::gtp
