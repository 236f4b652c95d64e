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

EngineLost hang(Seconds timeout) {
  return {EngineLost::Cause::hang, fmt::format("no reply in {} s", timeout.count())};
}

InputError refusal(const std::string& engine, const std::string& command, const Reply& reply) {
  return InputError{fmt::format("{} refuses {}: {}", engine, quote(command), quote(reply.text))};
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

void Engine::write(const std::string& command, Seconds deadline) {
  if (!process_.write(command + '\n', deadline)) throw hang(timeout_);
}

void Engine::read_more(const std::string& command, Seconds deadline) {
  constexpr Seconds kLongestWait{0.2};
  if (unread_.size() > kLongestReply || wall_time() >= deadline) throw hang(timeout_);
  const std::optional<std::string> more =
      process_.read(std::min(deadline, wall_time() + kLongestWait));
  if (!more) return;
  if (more->empty()) throw EngineLost{EngineLost::Cause::crash, "it exited at " + quote(command)};
  std::ranges::remove_copy(*more, std::back_inserter(unread_), '\r');
}

Reply Engine::await_reply(const std::string& command, Seconds deadline) {
  for (;; read_more(command, deadline)) {
    if (std::optional<Reply> reply = take_reply(unread_)) return std::move(*reply);
  }
}

Reply Engine::send(const std::string& command) {
  const Seconds deadline = wall_time() + timeout_;
  write(command, deadline);
  return await_reply(command, deadline);
}

std::string Engine::stream(const std::string& command,
                           const std::function<bool(std::string_view)>& is_enough) {
  Seconds deadline = wall_time() + timeout_;
  for (write(command, deadline);; read_more(command, deadline)) {
    if (const std::optional<Reply> reply = take_reply(unread_)) {
      if (!reply->success) throw refusal(command_, command, *reply);
      return reply->text.substr(reply->text.rfind('\n') + 1);
    }
    // Of the whole lines that have come after the one that opens the reply, only the last matters.
    const std::size_t first = unread_.find('\n');
    const std::size_t end = unread_.rfind('\n');
    if (first == end || unread_.front() != '=') continue;
    const std::size_t begin = unread_.rfind('\n', end - 1) + 1;
    std::string line = unread_.substr(begin, end - begin);
    unread_.erase(first + 1, begin - first - 1);
    deadline = wall_time() + timeout_;
    if (!is_enough(line)) continue;
    write("name", deadline);
    await_reply(command, deadline);
    await_reply("name", deadline);
    return line;
  }
}

std::string Engine::require(const std::string& command) {
  Reply reply = send(command);
  if (reply.success) return std::move(reply.text);
  throw refusal(command_, command, reply);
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
  auto first = moves.end();
  for (; first != moves.begin(); --first) {
    start.undo();
    if (start.is_legal(first[-1])) continue;
    start.play(first[-1]);
    break;
  }
  moves.erase(moves.begin(), first);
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
