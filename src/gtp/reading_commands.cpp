#include <fmt/core.h>

#include <utility>

#include "gtp/arguments.hpp"
#include "gtp/commands.hpp"

// GNU Go's questions about local fights, in its formats.
namespace ponnuki::gtp {
namespace {

Point stone_at(Engine& engine, const Call& call, int word) {
  const Point point = read_point(call.words[word], engine.game().board());
  if (!is_stone(engine.game().board()[point])) throw InputError{"vertex must not be empty"};
  return point;
}

Color owner(Engine& engine, Point stone) { return color_of(engine.game().board()[stone]); }

std::array<Point, 2> two_friends(Engine& engine, const Call& call) {
  const std::array stones{stone_at(engine, call, 0), stone_at(engine, call, 1)};
  if (owner(engine, stones[0]) != owner(engine, stones[1])) {
    throw InputError{"vertices must have same color"};
  }
  return stones;
}

enum class Role { attacker, defender };

Color playing(Role role, Color defender) {
  return role == Role::defender ? defender : opponent(defender);
}

// It has no code for an unknown result.
std::string code(Success success) {
  constexpr Names<Success, 5> kCodes{"0", "0", "3", "2", "1"};
  return std::string{kCodes[success]};
}

std::string code_and_move(const Reading& reading) {
  return code(reading.success) +
         (reading.success > Success::fails ? ' ' + format_move(reading.move) : "");
}

template <Role First>
std::string life(Engine& engine, const Call& call) {
  const Point stone = stone_at(engine, call, 0);
  Allowance allowance = allowance_for(call, kNodesOfLife);
  return code_and_move(
      engine.solver().life(stone, playing(First, owner(engine, stone)), allowance).reading);
}

template <Role Mover>
std::string life_after_move(Engine& engine, const Call& call) {
  const Point stone = stone_at(engine, call, 1);
  const Move move{playing(Mover, owner(engine, stone)),
                  read_point(call.words[0], engine.game().board())};
  if (!engine.game().is_legal(move)) return code(Success::fails);
  Game next = engine.game();
  next.play(move);
  if (next.board()[stone] == Cell::empty) {
    return code(Mover == Role::attacker ? Success::succeeds : Success::fails);
  }
  Allowance allowance = allowance_for(call, kNodesOfLife);
  return code(for_opponent(
      engine.solver(next).life(stone, opponent(move.color), allowance).reading.success));
}

std::string status_of(Solver& solver, Point stone, Allowance& allowance) {
  const auto [attack, defence] = solver.status(stone, allowance);
  if (attack.success == Success::fails) return "alive";
  if (defence.success == Success::fails) return "dead";
  if (attack.success == Success::unknown || defence.success == Success::unknown) return "unknown";
  return fmt::format("critical {} {}", format_move(attack.move), format_move(defence.move));
}

// Each under its first stone.
std::vector<std::pair<Point, Points>> all_dragons(Solver& solver, Allowance& allowance) {
  std::vector<std::pair<Point, Points>> dragons;
  PointMap<bool> is_listed{};
  for (const Point point : solver.game().size().points()) {
    if (!is_stone(solver.game().board()[point]) || is_listed[point]) continue;
    Points stones = solver.connected_stones(point, allowance);
    std::erase_if(stones, [&](Point stone) { return std::exchange(is_listed[stone], true); });
    dragons.emplace_back(point, std::move(stones));
  }
  return dragons;
}

std::string dragon_status(Engine& engine, const Call& call) {
  Solver solver = engine.solver();
  if (!call.words.empty()) {
    Allowance allowance = allowance_for(call, kNodesOfLife);
    return status_of(solver, stone_at(engine, call, 0), allowance);
  }
  Allowance for_dragons = allowance_for(call, kNodesOfTactics / 2);
  Allowance allowance = allowance_for(call, kNodesOfLife * 2 / 3);
  const auto dragons = all_dragons(solver, for_dragons);
  auto unread = std::ssize(dragons);
  return join(dragons, "\n", [&](const auto& one) {
    Allowance share{allowance, allowance.left() / unread--};
    return fmt::format("{}: {}", to_string(one.first), status_of(solver, one.first, share));
  });
}

Points dragon(Engine& engine, const Call& call) {
  Allowance allowance = allowance_for(call, kNodesOfTactics);
  return engine.solver().connected_stones(stone_at(engine, call, 0), allowance);
}

std::string dragon_stones(Engine& engine, const Call& call) {
  if (!call.words.empty()) return to_string(dragon(engine, call));
  Solver solver = engine.solver();
  Allowance allowance = allowance_for(call, kNodesOfTactics);
  return join(all_dragons(solver, allowance), "\n",
              [](const auto& one) { return to_string(one.second); });
}

std::string same_dragon(Engine& engine, const Call& call) {
  const Point other = stone_at(engine, call, 1);
  return contains(dragon(engine, call), other) ? "1" : "0";
}

std::string analyze_semeai(Engine& engine, const Call& call) {
  const Point own = stone_at(engine, call, 0);
  const Point rival = stone_at(engine, call, 1);
  if (owner(engine, own) == owner(engine, rival)) {
    throw InputError{"vertices must have different colors"};
  }
  Allowance allowance = allowance_for(call, kNodesOfLife);
  const auto [lives, kills, move] = engine.solver().race(own, rival, allowance);
  return fmt::format("{} {} {}", code(lives), code(kills),
                     format_move(lives > Success::fails ? move : kPass));
}

Reading capture(Engine& engine, const Call& call, const Points& stones, Role first) {
  Allowance allowance = allowance_for(call, kNodesOfTactics);
  return engine.solver().capture(stones, playing(first, owner(engine, stones.front())), allowance);
}

template <Role First>
std::string capture_one(Engine& engine, const Call& call) {
  return code_and_move(capture(engine, call, {stone_at(engine, call, 0)}, First));
}

template <Role First>
std::string capture_either(Engine& engine, const Call& call) {
  const auto [one, other] = two_friends(engine, call);
  return code(capture(engine, call, {one, other}, First).success);
}

template <Role First>
std::string connection(Engine& engine, const Call& call) {
  const auto [one, other] = two_friends(engine, call);
  Allowance allowance = allowance_for(call, kNodesOfTactics);
  return code_and_move(
      engine.solver().connection(one, other, playing(First, owner(engine, one)), allowance));
}

void try_move(Engine& engine, const Call& call) {
  if (!engine.try_move(read_moves(call.words).front())) throw InputError{"illegal move"};
}

void pop_move(Engine& engine, const Call& /*call*/) {
  if (!engine.take_back_trial()) throw InputError{"Stack empty."};
}

// GNU Go counts tried moves against its depth limits, and these make up for that. We have no such
// limits.
void change_depths(Engine& /*engine*/, const Call& /*call*/) {}

}  // namespace

void add_reading_commands(Dispatcher& dispatcher, Engine& engine) {
  Family family{dispatcher, engine};
  family.add("owl_attack VERTEX", life<Role::attacker>);
  family.add("owl_defend VERTEX", life<Role::defender>);
  family.add("owl_does_attack MOVE VERTEX", life_after_move<Role::attacker>);
  family.add("owl_does_defend MOVE VERTEX", life_after_move<Role::defender>);
  family.add("dragon_status [VERTEX]", dragon_status);
  family.add("dragon_stones [VERTEX]", dragon_stones);
  family.add("same_dragon VERTEX VERTEX", same_dragon);
  family.add("analyze_semeai VERTEX VERTEX", analyze_semeai);
  family.add("attack VERTEX", capture_one<Role::attacker>);
  family.add("defend VERTEX", capture_one<Role::defender>);
  family.add("attack_either VERTEX VERTEX", capture_either<Role::attacker>);
  family.add("defend_both VERTEX VERTEX", capture_either<Role::defender>);
  family.add("connect VERTEX VERTEX", connection<Role::defender>);
  family.add("disconnect VERTEX VERTEX", connection<Role::attacker>);
  family.add("trymove COLOR VERTEX", try_move);
  family.add("popgo", pop_move);
  family.add("increase_depths", change_depths);
  family.add("decrease_depths", change_depths);
}

}  // namespace ponnuki::gtp
