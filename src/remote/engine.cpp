#include "remote/engine.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "rules/rule_fields.hpp"

namespace ponnuki::remote {
namespace {

constexpr Seconds kTimeToQuit{0.5};
constexpr std::size_t kLongestReply = 64 * kMegabyte;

std::string move_words(Move move) {
  return fmt::format("{} {}", initial(move.color), to_string(move.point));
}

// Of the lines that have come, if they hold a whole one.
std::optional<Reply> take_reply(std::string& unread) {
  // Some engines print other lines before a reply.
  std::size_t start = 0;
  while (unread[start] != '=' && unread[start] != '?' &&
         unread.find('\n', start) != std::string::npos) {
    start = unread.find('\n', start) + 1;
  }
  unread.erase(0, start);
  const std::size_t end = unread.find("\n\n");
  if (end == std::string::npos) return std::nullopt;
  const std::size_t after_id = unread.find_first_not_of("0123456789", 1);
  // Replies end up on the terminal and in our files.
  Reply reply{unread.front() == '=',
              join(split_lines(trim(unread.substr(after_id, end - after_id))), "\n", printable)};
  unread.erase(0, end + 2);
  return reply;
}

}  // namespace

Engine::~Engine() {
  const Seconds deadline = wall_time() + kTimeToQuit;
  process_.write("quit\n", deadline);
  process_.close_input();
  while (!process_.read(deadline).value_or("").empty()) continue;
}

Reply Engine::send(const std::string& command) {
  const Seconds deadline = wall_time() + timeout_;
  const bool is_sent = process_.write(command + '\n', deadline);
  while (is_sent && unread_.size() <= kLongestReply) {
    if (std::optional<Reply> reply = take_reply(unread_)) return std::move(*reply);
    const std::optional<std::string> more = process_.read(deadline);
    if (!more) break;
    if (more->empty()) throw EngineLost{EngineLost::Cause::crash, "it exited at " + quote(command)};
    std::ranges::remove_copy(*more, std::back_inserter(unread_), '\r');
  }
  throw EngineLost{EngineLost::Cause::hang, fmt::format("no reply in {} s", timeout_.count())};
}

std::string Engine::require(const std::string& command) {
  Reply reply = send(command);
  if (reply.success) return std::move(reply.text);
  throw InputError{fmt::format("{} refuses {}: {}", command_, quote(command), quote(reply.text))};
}

void Engine::send_game(const Game& game) {
  send_rules(game.rules());
  const BoardSize size = game.size();
  require(size.is_square() ? fmt::format("boardsize {}", size.columns)
                           : fmt::format("rectangular_boardsize {} {}", size.columns, size.rows));
  require("clear_board");
  require("komi " + to_string(game.komi()));

  std::vector<Move> moves;
  for (const Step& step : game.steps()) {
    if (!step.setup.empty()) moves.clear();
    if (step.move) moves.push_back(*step.move);
  }
  Game start = game;
  for (std::size_t left = moves.size(); left > 0; --left) start.undo();
  send_stones(start.board(), game.handicap());
  for (const Move move : moves) require(play_command(move));
}

void Engine::send_rules(const Rules& rules) {
  const std::string name{rules.name};
  // KataGo knows only KGS's four rule sets by that command.
  if (!send("kgs-rules " + (name == "new-zealand" ? "new_zealand" : name)).success) {
    send("kata-set-rules " + name);
  }
  const Rules named = parse_rules(name);
  for (const RuleField& field : rule_fields()) {
    if (field.get(rules) != field.get(named)) {
      overridden_.insert(field.name);
      send(fmt::format("ponnuki-param {} {}", field.name, field.get(rules)));
    } else if (overridden_.erase(field.name) > 0) {
      send(fmt::format("ponnuki-param {} default", field.name));
    }
  }
}

void Engine::send_stones(const Board& board, int handicap) {
  std::vector<Move> stones;
  for (const Color color : kColors) {
    for (const Point point : board.all(stone(color))) stones.push_back({color, point});
  }
  if (stones.empty()) return;
  if (handicap >= 2 && std::ssize(stones) == handicap && stones.back().color == Color::black) {
    require("set_free_handicap " + to_string(board.all(Cell::black)));
    return;
  }
  // Moves are the last resort, since an engine may take Black's for a handicap.
  const std::string words = join(stones, " ", move_words);
  if (send("gogui-setup " + words).success || send("set_position " + words).success) return;
  for (const Move move : stones) require(play_command(move));
}

Seconds Engine::cpu_time() {
  // KataGo's cputime is the wall time of its genmoves.
  const Reply reply = send("name").text == "KataGo" ? Reply{} : send("cputime");
  const std::optional<double> seconds = reply.success ? to_real(reply.text) : std::nullopt;
  return seconds ? Seconds{*seconds} : process_.cpu_time();
}

std::string play_command(Move move) { return "play " + move_words(move); }

}  // namespace ponnuki::remote
