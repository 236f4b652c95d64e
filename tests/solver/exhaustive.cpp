#include "solver/exhaustive.hpp"

#include <algorithm>

#include "base/random.hpp"

namespace ponnuki {

Exhaustive::Exhaustive(const Board& board, Points points, Point target)
    : points_{std::move(points)}, target_{target}, defender_{color_of(board[target])} {
  for (const Color first : kColors) starts_[first] = find_or_add({board, first, kPass});
  while (!waiting_.empty()) {
    const auto [state, index] = waiting_.back();
    waiting_.pop_back();
    expand(state, index);
  }
  const auto falls = [&](const auto& child) { return nodes_[child.second].is_captured; };
  for (bool changed = true; changed;) {
    changed = false;
    for (std::size_t left = nodes_.size(); left > 0; --left) {
      Node& node = nodes_[left - 1];
      if (node.is_captured) continue;
      node.is_captured = node.is_attack ? std::ranges::any_of(node.children, falls)
                                        : std::ranges::all_of(node.children, falls);
      changed |= node.is_captured;
    }
  }
}

bool Exhaustive::is_captured_after(Move move) const {
  const auto& children = nodes_[starts_[move.color]].children;
  return nodes_
      .at(std::ranges::find(children, move.point, &std::pair<Point, std::size_t>::first)->second)
      .is_captured;
}

std::size_t Exhaustive::find_or_add(const State& state) {
  const std::uint64_t key = static_cast<std::uint64_t>(state.board.hash()) ^
                            scramble(2 * state.ko.index() + static_cast<int>(state.to_move) + 1);
  const auto [entry, is_new] = indexes_.try_emplace(key, nodes_.size());
  if (is_new) {
    const bool is_gone = state.board[target_] == Cell::empty;
    if (!is_gone) waiting_.emplace_back(state, nodes_.size());
    nodes_.push_back({state.to_move != defender_, is_gone, {}});
  }
  return entry->second;
}

void Exhaustive::expand(const State& state, std::size_t index) {
  const auto link = [&](Point move, const State& next) {
    const std::size_t child = find_or_add(next);
    nodes_[index].children.emplace_back(move, child);
  };
  const Color next_mover = opponent(state.to_move);
  link(kPass, {state.board, next_mover, kPass});
  for (const Point point : points_) {
    if (state.board[point] != Cell::empty || point == state.ko) continue;
    State next{state.board, next_mover, kPass};
    const Removal removal = next.board.play({state.to_move, point});
    if (!removal.suicided.empty()) continue;
    const bool is_lone = !state.board.touches(point, stone(state.to_move)) &&
                         !state.board.touches(point, Cell::empty);
    if (removal.captured.size() == 1 && is_lone) next.ko = removal.captured.front();
    link(point, next);
  }
}

}  // namespace ponnuki
