#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "board/fast_board.hpp"

namespace ponnuki {

// Identifies the stones around a point, the same under every turn and reflection.
enum class PatternKey : std::uint64_t {};

// A position as the side to move sees it, with a margin as wide as the largest pattern.
class PatternBoard {
 public:
  explicit PatternBoard(const FastBoard& board);

  // 0 to 3 as Cell, with the mover as Black.
  int at(Point centre, int offset) const { return cells_[kMargin + centre.index() + offset]; }

 private:
  static constexpr int kMargin = 7 * Point::kStride;

  std::array<std::uint8_t, Point::kCount + 2 * kMargin> cells_;
};

// The nested, nearly round patterns around one point, from the smallest outwards.
class GrowingPattern {
 public:
  static constexpr int kRings = 10;

  GrowingPattern() = default;
  explicit GrowingPattern(Point centre) : centre_{centre}, hashes_{} {}

  // Call with each ring in turn.
  void grow(const PatternBoard& board, int ring);

  PatternKey key() const { return key_of(hashes_); }

  // Also says which stone was played last, if that lies within the rings so far.
  std::optional<PatternKey> key_with_last_move(Point last, int ring) const;

  // One hash for each symmetry, side by side so that the compiler adds them as a vector.
  using Hashes = std::array<std::uint32_t, 8>;

 private:
  static PatternKey key_of(const Hashes& hashes);

  Point centre_;
  Hashes hashes_;
};

// The patterns that have a weight. It keeps only 16 bits of each key, to be small.
class PatternDictionary {
 public:
  struct Slot {
    std::uint16_t tag = 0;  // 0 in a free slot.
    std::int16_t weight = 0;
  };

  explicit PatternDictionary(std::vector<Slot> slots) : slots_{std::move(slots)} {}

  // There must always be a free slot left.
  void insert(PatternKey key) { slots_[probe(key)].tag = tag(key); }

  std::optional<int> find(PatternKey key) const {
    const int slot = probe(key);
    return slots_[slot].tag == 0 ? std::nullopt : std::optional{slot};
  }

  void prefetch(PatternKey key) const { __builtin_prefetch(&slots_[home(key)]); }

  const std::vector<Slot>& slots() const { return slots_; }

 private:
  static std::uint16_t tag(PatternKey key) {
    return std::max(static_cast<std::uint16_t>(key), std::uint16_t{1});
  }
  std::size_t home(PatternKey key) const {
    return ((static_cast<std::uint64_t>(key) >> 32) * slots_.size()) >> 32;
  }
  int probe(PatternKey key) const {
    std::size_t slot = home(key);
    while (slots_[slot].tag != 0 && slots_[slot].tag != tag(key)) {
      slot = slot + 1 == slots_.size() ? 0 : slot + 1;
    }
    return static_cast<int>(slot);
  }

  std::vector<Slot> slots_;
};

}  // namespace ponnuki
