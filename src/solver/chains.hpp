#pragma once

#include <array>

#include "base/static_vector.hpp"
#include "solver/layout.hpp"

namespace ponnuki {

// What a move leaves of its own chain, and what it does to others.
struct Effect {
  Spots chain;
  Spots liberties;
  bool is_safe;
  Spots captured = {};
  Spots threatened = {};  // Put in atari.
  Spots rescued = {};     // Were in atari.

  bool is_suicide() const { return !is_safe && liberties.none(); }
};

// The chains of a position in a region, and the rules of play there.
class Chains {
 public:
  struct Chain {
    Spots stones;
    Spots liberties;
    bool is_safe;
  };

  // Knows only those that have a stone among `wanted`.
  Chains(const Layout& layout, const Position& position, Spots wanted);

  const Chain& at(int stone) const { return chains_[numbers_[stone]]; }

  // For a move by the side to move, on an empty spot whose neighbours are known.
  Effect effect(int spot) const;
  Position after(const Effect& effect) const;

 private:
  const Layout& layout_;
  const Position& position_;
  Spots empties_;
  StaticVector<Chain, Spots::kCapacity + 1> chains_;
  std::array<std::uint8_t, Spots::kCapacity> numbers_;
};

}  // namespace ponnuki
