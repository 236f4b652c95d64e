#include "judge/life.hpp"

#include "rules/flood.hpp"
#include "tactics/benson.hpp"

namespace ponnuki {
namespace {

void set_all(PointMap<bool>& map, const Points& points, bool value) {
  for (const Point point : points) map[point] = value;
}

}  // namespace

Verdicts judge_life(const Board& board, const Rules& rules, const Evidence& evidence) {
  const ByColor<PointMap<bool>> proved{unconditional_area(board, Color::black, rules.suicide),
                                       unconditional_area(board, Color::white, rules.suicide)};
  Verdicts verdicts;
  for (const Points& chain : board.chains()) {
    const Point first = chain.front();
    const Color color = color_of(board[first]);
    if (proved[color][first]) continue;
    if (proved[opponent(color)][first] || evidence.is_doomed(board, chain)) {
      set_all(verdicts.dead, chain, true);
    } else if (evidence.seki[first]) {
      set_all(verdicts.seki, chain, true);
    }
  }
  return verdicts;
}

void apply(const Mark& mark, const Board& board, Verdicts& verdicts) {
  const Cell own = board[mark.stone];
  const bool was_dead = verdicts.dead[mark.stone];
  const Board cleared = without_dead_stones(board, verdicts);

  // Living chains form a group through their territory, and dead ones through shared liberties.
  PointMap<bool> links{};
  for (const Points& region :
       regions(board.size(), [&](Point point) { return cleared[point] == Cell::empty; })) {
    const bool is_territory = cleared.surrounder(region) == color_of(own);
    for (const Point point : region) {
      links[point] =
          was_dead ? board[point] == Cell::empty && board.touches(point, own) : is_territory;
    }
  }
  const auto is_member = [&](Point point) {
    return board[point] == own && verdicts.dead[point] == was_dead;
  };
  PointMap<bool> seen{};
  const Points group = flood(
      mark.stone, [&](Point point) { return is_member(point) || links[point]; }, seen);

  Points stones;
  for (const Point point : group) {
    if (board[point] == own) stones.push_back(point);
  }
  set_all(verdicts.dead, stones, mark.is_dead);
  if (mark.is_dead && !was_dead) {
    // What the group held captive, or held in seki, is now simply alive.
    for (const Point point : group) {
      if (board[point] != own) verdicts.dead[point] = false;
    }
    const auto in_same_seki = [&](Point point) {
      return verdicts.seki[point] || (board[point] == Cell::empty && board.touches(point, own) &&
                                      board.touches(point, stone(opponent(color_of(own)))));
    };
    PointMap<bool> freed{};
    if (verdicts.seki[mark.stone]) {
      set_all(verdicts.seki, flood(mark.stone, in_same_seki, freed), false);
    }
    set_all(verdicts.seki, stones, false);
  }
}

}  // namespace ponnuki
