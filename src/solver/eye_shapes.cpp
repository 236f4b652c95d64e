#include "solver/eye_shapes.hpp"

#include "base/random.hpp"

namespace ponnuki {
namespace {

constexpr int kLargestShape = 7;

}  // namespace

bool EyeShapes::is_dead(Spots room, Spots attackers, Color to_move) {
  if (const std::optional<bool> plain = is_plainly_dead(room)) return *plain;
  attackers &= room;
  if (smothered(room, attackers).any()) return false;  // They live on liberties outside.
  return to_move == layout_.defender() ? dies_if_defended(room, attackers)
                                       : dies_if_attacked(room, attackers);
}

std::optional<bool> EyeShapes::is_plainly_dead(Spots room) const {
  const int size = room.count();
  if (size > kLargestShape || layout_.flood(room.first(), room) != room) return false;
  return size <= 2 ? std::optional{true} : std::nullopt;
}

Spots EyeShapes::smothered(Spots room, Spots attackers) const {
  return attackers - layout_.flood(layout_.around(room - attackers), attackers);
}

// The attacker may wait only while the defender is about to have to capture.
bool EyeShapes::dies_if_attacked(Spots room, Spots attackers) {
  const Spots empties = room - attackers;
  if (!empties.several()) return dies_if_defended(room, attackers);
  for (const int spot : empties) {
    const Spots after = attackers | Spots::only(spot);
    if (smothered(room, after).none() && dies_if_defended(room, after)) return true;
  }
  return false;
}

bool EyeShapes::dies_if_defended(Spots room, Spots attackers) {
  const std::uint64_t key = scramble(room.bits()) + attackers.bits();
  if (const auto known = dies_if_defended_.find(key); known != dies_if_defended_.end()) {
    return known->second;
  }
  const Spots empties = room - attackers;
  bool dies = !empties.several() || dies_if_attacked(room, attackers);
  for (const int spot : empties) {
    if (!dies) break;
    const Spots rest = room - Spots::only(spot);
    const std::optional<bool> plain = is_plainly_dead(rest);
    dies = plain ? *plain : dies_if_attacked(rest, attackers - smothered(rest, attackers));
  }
  return dies_if_defended_[key] = dies;
}

}  // namespace ponnuki
