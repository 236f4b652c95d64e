#pragma once

#include <limits>
#include <span>
#include <unordered_map>

#include "rules/board.hpp"

namespace ponnuki {

// Whether the stone at `target` can be captured by play on up to 32 `points`, worked out backwards
// over every position that can arise. All other stones must be unconditionally alive. A ko may be
// retaken after a pass, and play that never ends captures nothing.
class Exhaustive {
 public:
  Exhaustive(const Board& board, Points points, Point target,
             std::size_t most_positions = std::numeric_limits<std::size_t>::max());

  // If there were too many positions, it has no answers.
  bool is_complete() const { return ends_.size() == states_.size(); }

  bool is_captured(Color first) const { return is_captured_[starts_[first]]; }
  // None if the attacker passed up a capture on the way, since nothing is worked out past one.
  std::optional<bool> is_captured_after(const std::vector<Move>& line) const;

 private:
  using Bits = std::uint32_t;  // One for each of the points.

  struct State {
    ByColor<Bits> stones;
    Bits ko;
    Color to_move;

    bool operator==(const State&) const = default;
  };
  struct Hash {
    std::size_t operator()(const State& state) const noexcept;
  };

  Bits bit(Point point) const;
  Bits around(Bits points) const;
  Bits smothered_chain(const State& state, Color color, Bits stone) const;
  std::optional<State> after(const State& state, Bits move) const;
  std::size_t find_or_add(const State& state);
  void expand(State state);
  void work_backwards();

  Points points_;
  Bits all_ = 0;
  std::vector<Bits> neighbours_;
  ByColor<Bits> beside_wall_;
  Bits target_;
  Color defender_;
  ByColor<std::size_t> starts_;
  std::vector<State> states_;
  std::unordered_map<State, std::size_t, Hash> indexes_;
  std::vector<std::size_t> children_;  // Of one state after another.
  std::vector<std::size_t> ends_;      // Of each state's children.
  std::vector<bool> is_captured_;
};

}  // namespace ponnuki
