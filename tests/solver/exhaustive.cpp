#include "solver/exhaustive.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>

#include "base/random.hpp"

namespace ponnuki {

Exhaustive::Exhaustive(const Board& board, Points points, Point target, std::size_t most_positions)
    : points_{std::move(points)}, target_{bit(target)}, defender_{color_of(board[target])} {
  if (points_.size() > std::numeric_limits<Bits>::digits) {
    throw std::length_error{"too many points"};
  }
  ByColor<Bits> stones;
  for (const Point point : points_) {
    all_ |= bit(point);
    if (is_stone(board[point])) stones[color_of(board[point])] |= bit(point);
    Bits& beside = neighbours_.emplace_back();
    for (const Point near : point.neighbours()) {
      beside |= bit(near);
      if (bit(near) == 0 && is_stone(board[near])) {
        beside_wall_[color_of(board[near])] |= bit(point);
      }
    }
  }
  for (const Color first : kColors) starts_[first] = find_or_add({stones, 0, first});
  while (!is_complete() && states_.size() <= most_positions) expand(states_[ends_.size()]);
  if (is_complete()) work_backwards();
}

std::optional<bool> Exhaustive::is_captured_after(const std::vector<Move>& line) const {
  State state = states_[starts_[line.front().color]];
  for (const Move move : line) state = after(state, bit(move.point)).value();
  const auto found = indexes_.find(state);
  if (found == indexes_.end()) return std::nullopt;
  return is_captured_[found->second];
}

std::size_t Exhaustive::Hash::operator()(const State& state) const noexcept {
  return scramble(std::uint64_t{state.stones[Color::black]} << 32 | state.stones[Color::white]) +
         2 * std::uint64_t{state.ko} + static_cast<int>(state.to_move);
}

// None for the pass, and for any other point that is not played on.
Exhaustive::Bits Exhaustive::bit(Point point) const {
  const auto found = std::ranges::find(points_, point);
  return found == points_.end() ? 0 : Bits{1} << (found - points_.begin());
}

Exhaustive::Bits Exhaustive::around(Bits points) const {
  Bits found = 0;
  for (; points != 0; points &= points - 1) found |= neighbours_[std::countr_zero(points)];
  return found;
}

// None if it has a liberty, or reaches its wall.
Exhaustive::Bits Exhaustive::smothered_chain(const State& state, Color color, Bits stone) const {
  const Bits empties = all_ & ~state.stones[Color::black] & ~state.stones[Color::white];
  Bits chain = 0;
  for (Bits fresh = stone; fresh != 0;) {
    chain |= fresh;
    const Bits beside = around(fresh);
    if ((fresh & beside_wall_[color]) != 0 || (beside & empties) != 0) return 0;
    fresh = beside & state.stones[color] & ~chain;
  }
  return chain;
}

// None if the move is illegal. All positions without the target are one.
std::optional<Exhaustive::State> Exhaustive::after(const State& state, Bits move) const {
  const Color own = state.to_move;
  const Color other = opponent(own);
  State next{state.stones, 0, other};
  if (move == 0) return next;
  if ((move & (state.stones[own] | state.stones[other] | state.ko)) != 0) return std::nullopt;
  next.stones[own] |= move;
  Bits captured = 0;
  for (Bits rivals = around(move) & state.stones[other]; rivals != 0; rivals &= rivals - 1) {
    captured |= smothered_chain(next, other, rivals & -rivals);
  }
  if ((captured & target_) != 0) return State{{}, 0, defender_};
  next.stones[other] &= ~captured;
  if (smothered_chain(next, own, move) != 0) return std::nullopt;
  const bool is_lone =
      (around(move) & ~state.stones[other]) == 0 && (move & beside_wall_[own]) == 0;
  if (is_lone && std::has_single_bit(captured)) next.ko = captured;
  return next;
}

std::size_t Exhaustive::find_or_add(const State& state) {
  const auto [entry, is_new] = indexes_.try_emplace(state, states_.size());
  if (is_new) states_.push_back(state);
  return entry->second;
}

// A position without children is lost for the defender. An attacker who can capture needs no other
// move, except at the start, where any may be asked about.
void Exhaustive::expand(State state) {
  const bool is_start = ends_.size() < kColors.size();
  std::vector<State> successors;
  if ((state.stones[defender_] & target_) != 0) {
    successors.reserve(points_.size() + 1);
    successors.push_back(*after(state, 0));
    for (Bits moves = all_; moves != 0; moves &= moves - 1) {
      const std::optional<State> next = after(state, moves & -moves);
      if (!next) continue;
      const bool ends = !is_start && (next->stones[defender_] & target_) == 0;
      if (ends) successors.clear();
      successors.push_back(*next);
      if (ends) break;
    }
  }
  for (const State& next : successors) children_.push_back(find_or_add(next));
  ends_.push_back(children_.size());
}

void Exhaustive::work_backwards() {
  is_captured_.resize(states_.size());
  const auto falls = [&](std::size_t child) -> bool { return is_captured_[child]; };
  for (bool changed = true; changed;) {
    changed = false;
    for (std::size_t index = states_.size(); index-- > 0;) {
      if (is_captured_[index]) continue;
      const std::size_t begin = index == 0 ? 0 : ends_[index - 1];
      const auto children = std::span{children_}.subspan(begin, ends_[index] - begin);
      is_captured_[index] = states_[index].to_move == defender_
                                ? std::ranges::all_of(children, falls)
                                : std::ranges::any_of(children, falls);
      changed |= is_captured_[index];
    }
  }
}

}  // namespace ponnuki
