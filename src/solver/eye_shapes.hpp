#pragma once

#include <unordered_map>

#include "solver/layout.hpp"

namespace ponnuki {

// Tells dead shapes by playing them out on their own, with every doubt in the defender's favour:
// its wall is solid and has liberties to spare, and the attacker's stones have none outside the
// shape.
class EyeShapes {
 public:
  explicit EyeShapes(const Layout& layout) : layout_{layout} {}

  // Whether this room, with these of the attacker's stones in it, gives neither two eyes nor a
  // seki.
  bool is_dead(Spots room, Spots attackers, Color to_move);

 private:
  bool dies_if_attacked(Spots room, Spots attackers);
  bool dies_if_defended(Spots room, Spots attackers);
  std::optional<bool> is_plainly_dead(Spots room) const;
  Spots smothered(Spots room, Spots attackers) const;

  const Layout& layout_;
  std::unordered_map<std::uint64_t, bool> dies_if_defended_;
};

}  // namespace ponnuki
