#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "solver/fight.hpp"

namespace ponnuki {

// Proof numbers: how much work it looks to be to show that the side to move wins, and that it
// loses.
struct ProofNumbers {
  static constexpr std::uint32_t kInfinite = 1'000'000'000;

  std::uint32_t win;
  std::uint32_t loss;

  bool is_won() const { return win == 0; }
  bool is_lost() const { return loss == 0; }
  bool is_solved() const { return is_won() || is_lost(); }
};

inline constexpr ProofNumbers kWon{0, ProofNumbers::kInfinite};
inline constexpr ProofNumbers kLost{ProofNumbers::kInfinite, 0};

// What is known of one position.
struct ProofStatus {
  static constexpr std::uint8_t kNoCycle = 255;

  ProofNumbers numbers{};
  Spots zone = {};
  Point move = kPass;       // The winning move, the most stubborn one, or the most promising.
  std::uint16_t work = 0;   // Nodes, up to a ceiling.
  std::int8_t threats = 0;  // Ko threats of the side to move, or if negative of the other.
  Caveats caveats = {};
  // The earliest depth of the present line that the result needs a return to.
  std::uint8_t cycle = kNoCycle;
  bool has_twin = false;  // Under some line's own key there is a result for that line alone.

  // Whether it holds with this balance of ko threats.
  bool serves(int wanted) const {
    if (!numbers.is_solved()) return wanted == threats;
    return !caveats.ko || (numbers.is_won() ? wanted >= threats : wanted <= threats);
  }
};

// The transposition table. When it is crowded, the findings that took least work go.
class ProofTable {
 public:
  const ProofStatus* find(std::uint64_t key, int threats) const;
  void store(std::uint64_t key, const ProofStatus& status);
  // A bucket is two cache lines.
  void prefetch(std::uint64_t key) const {
    __builtin_prefetch(&buckets_[index(key)].entries.front());
    __builtin_prefetch(&buckets_[index(key)].entries.back());
  }

 private:
  struct Entry {
    std::uint64_t key = 0;
    ProofStatus status;
  };
  struct alignas(64) Bucket {
    std::array<Entry, 4> entries;
  };

  std::size_t index(std::uint64_t key) const { return key & (buckets_.size() - 1); }
  void grow();

  std::vector<Bucket> buckets_{64};
  std::size_t stored_ = 0;
};

}  // namespace ponnuki
