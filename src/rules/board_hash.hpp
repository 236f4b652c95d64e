#pragma once

#include <cstdint>

#include "base/random.hpp"
#include "rules/point.hpp"

namespace ponnuki {

// A Zobrist hash of an arrangement of stones.
enum class BoardHash : std::uint64_t {};

inline constexpr auto kStoneKeys = [] {
  PointMap<ByColor<std::uint64_t>> keys{};
  Random random{1};
  for (int index = 0; index < Point::kCount; ++index) {
    for (const Color color : kColors) keys[Point::from_index(index)][color] = random.next();
  }
  return keys;
}();

// The hash after this stone is added or removed.
constexpr BoardHash toggled(BoardHash hash, Color color, Point point) {
  return BoardHash{static_cast<std::uint64_t>(hash) ^ kStoneKeys[point][color]};
}

}  // namespace ponnuki
