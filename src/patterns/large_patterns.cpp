#include "patterns/large_patterns.hpp"

#include "base/random.hpp"
#include "board/symmetry.hpp"

namespace ponnuki {
namespace {

using Hashes = GrowingPattern::Hashes;

// Each ring reaches out to this distance().
constexpr std::array<int, GrowingPattern::kRings> kRadii{4, 5, 6, 7, 8, 9, 10, 11, 12, 14};
constexpr int kReach = kRadii.back() / 2;
constexpr int kWidth = 2 * kReach + 1;
constexpr int kLastMoveMark = 4;

constexpr int square_index(Offset offset) {
  return (offset.up + kReach) * kWidth + offset.right + kReach;
}

struct Tables {
  // The offsets from the centre outwards, and where each ring's part of them begins.
  std::array<int, kWidth * kWidth> grid_offsets{};
  std::array<int, GrowingPattern::kRings + 1> ring_starts{};
  // For each of those offsets: the four kinds of cell, and the mark of the last move.
  std::array<std::array<Hashes, 5>, kWidth * kWidth> terms{};
  std::array<int, kWidth * kWidth> order_by_square{};
};

constexpr Tables kTables = [] {
  Tables tables;
  int count = 0;
  for (int ring = 0, inner = 0; ring < GrowingPattern::kRings; inner = kRadii[ring++]) {
    for (int square = 0; square < kWidth * kWidth; ++square) {
      const Offset offset{square % kWidth - kReach, square / kWidth - kReach};
      if (distance(offset) <= inner || distance(offset) > kRadii[ring]) continue;
      tables.grid_offsets[count] = offset.up * Point::kStride + offset.right;
      tables.order_by_square[square] = count;
      for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
        const int image = square_index(transformed(offset, symmetry));
        for (int kind = 0; kind <= kLastMoveMark; ++kind) {
          tables.terms[count][kind][symmetry] =
              static_cast<std::uint32_t>(scramble(image * 8 + kind + 1));
        }
      }
      ++count;
    }
    tables.ring_starts[ring + 1] = count;
  }
  return tables;
}();

void add(Hashes& sum, const Hashes& term) {
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) sum[symmetry] += term[symmetry];
}

}  // namespace

PatternBoard::PatternBoard(const FastBoard& board) {
  static_assert(kMaxSide + kReach <= Point::kStride, "a pattern must not wrap into the next row");
  cells_.fill(static_cast<std::uint8_t>(Cell::edge));
  const bool swap = board.to_move() == Color::white;
  const int end = Point::at(0, board.size().rows).index();
  for (int index = 0; index < end; ++index) {
    const Cell cell = board[Point::from_index(index)];
    cells_[kMargin + index] =
        static_cast<std::uint8_t>(static_cast<int>(cell) ^ (swap && is_stone(cell) ? 3 : 0));
  }
}

void GrowingPattern::grow(const PatternBoard& board, int ring) {
  Hashes sum = hashes_;
  for (int i = kTables.ring_starts[ring]; i < kTables.ring_starts[ring + 1]; ++i) {
    add(sum, kTables.terms[i][board.at(centre_, kTables.grid_offsets[i])]);
  }
  hashes_ = sum;
}

std::optional<PatternKey> GrowingPattern::key_with_last_move(Point last, int ring) const {
  const Offset offset = offset_between(centre_, last);
  if (last.is_pass() || last == centre_ || distance(offset) > kRadii[ring]) return std::nullopt;
  Hashes marked = hashes_;
  add(marked, kTables.terms[kTables.order_by_square[square_index(offset)]][kLastMoveMark]);
  return key_of(marked);
}

// A symmetry only reorders the hashes, and a sum of squares does not see their order.
PatternKey GrowingPattern::key_of(const Hashes& hashes) {
  std::uint64_t sum = 0;
  for (const std::uint64_t hash : hashes) sum += hash * hash;
  return PatternKey{scramble(sum)};
}

}  // namespace ponnuki
