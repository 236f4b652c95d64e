#pragma once

#include <cstdint>

#include "rules/color.hpp"

namespace ponnuki {

// What lies beside a point, in three bits: nothing (0), the edge (4), or a black (1-3) or white
// (5-7) chain with one, two or more liberties.
enum class Side : std::uint8_t { empty = 0, edge = 4 };

constexpr Side chain_side(Cell stone, int liberties) {
  return static_cast<Side>((stone == Cell::white ? 4 : 0) | (liberties < 3 ? liberties : 3));
}

// Some of a point's four sides, as one bit in every three.
class Sides {
 public:
  static constexpr std::uint32_t kAll = 01111;

  constexpr explicit Sides(std::uint32_t bits) : bits_{bits & kAll} {}

  constexpr Sides operator&(Sides other) const { return Sides{bits_ & other.bits_}; }
  constexpr Sides operator|(Sides other) const { return Sides{bits_ | other.bits_}; }
  constexpr Sides operator~() const { return Sides{~bits_}; }
  constexpr bool any() const { return bits_ != 0; }
  constexpr int count() const { return static_cast<int>((bits_ * kAll) >> 9 & 7); }
  constexpr std::uint32_t bits() const { return bits_; }

 private:
  std::uint32_t bits_;
};

// The 3x3 surroundings of an empty point in 20 bits: four Sides, then four diagonal Cells, in the
// order of Point::neighbours and Point::diagonals.
class Neighbourhood {
 public:
  Neighbourhood() = default;
  constexpr explicit Neighbourhood(std::uint32_t code) : code_{code} {}

  static constexpr std::uint32_t bits(int direction, Side side, Cell diagonal) {
    return static_cast<std::uint32_t>(side) << (3 * direction) |
           static_cast<std::uint32_t>(diagonal) << (12 + 2 * direction);
  }

  constexpr Cell diagonal(int direction) const {
    return static_cast<Cell>(code_ >> (12 + 2 * direction) & 3);
  }

  constexpr Sides stones() const { return low() | middle(); }
  constexpr Sides stones(Color color) const {
    return stones() & (color == Color::white ? high() : ~high());
  }
  constexpr Sides empties() const { return ~(stones() | high()); }
  constexpr Sides edges() const { return high() & ~stones(); }
  constexpr Sides in_atari() const { return low() & ~middle(); }
  constexpr Sides with_two_liberties() const { return middle() & ~low(); }
  constexpr Sides with_more_liberties() const { return low() & middle(); }

  constexpr bool captures(Color color) const {
    return (stones(opponent(color)) & in_atari()).any();
  }

  constexpr bool is_suicide(Color color) const {
    return !(empties() | (stones(color) & ~in_atari())).any() && !captures(color);
  }

  constexpr bool is_enclosed_by(Color color) const { return !(~(stones(color) | edges())).any(); }

  // Enclosed, with too few diagonals in the opponent's hands to make the eye false.
  constexpr bool is_eye(Color color) const {
    if (!is_enclosed_by(color)) return false;
    int flaws = edges().any() ? 1 : 0;
    for (int direction = 0; direction < 4; ++direction) {
      flaws += diagonal(direction) == stone(opponent(color)) ? 1 : 0;
    }
    return flaws < 2;
  }

  // As if that point were empty.
  constexpr Neighbourhood without_diagonal(int direction) const {
    return Neighbourhood{code_ ^ bits(direction, Side::empty, diagonal(direction))};
  }

  bool operator==(const Neighbourhood&) const = default;

 private:
  constexpr Sides low() const { return Sides{code_}; }
  constexpr Sides middle() const { return Sides{code_ >> 1}; }
  constexpr Sides high() const { return Sides{code_ >> 2}; }

  std::uint32_t code_;
};

}  // namespace ponnuki
