#pragma once

#include <unordered_map>

#include "rules/board.hpp"

namespace ponnuki {

// Whether the stone at `target` can be captured by play on `points`, worked out backwards over
// every position that can arise. A ko may be retaken after a pass, and play that never ends
// captures nothing.
class Exhaustive {
 public:
  Exhaustive(const Board& board, Points points, Point target);

  bool is_captured(Color first) const { return nodes_[starts_[first]].is_captured; }
  bool is_captured_after(Move move) const;

 private:
  struct State {
    Board board;
    Color to_move;
    Point ko;
  };
  struct Node {
    bool is_attack;
    bool is_captured;
    std::vector<std::pair<Point, std::size_t>> children;
  };

  std::size_t find_or_add(const State& state);
  void expand(const State& state, std::size_t index);

  Points points_;
  Point target_;
  Color defender_;
  ByColor<std::size_t> starts_;
  std::vector<Node> nodes_;
  std::vector<std::pair<State, std::size_t>> waiting_;
  std::unordered_map<std::uint64_t, std::size_t> indexes_;
};

}  // namespace ponnuki
