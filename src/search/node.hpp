#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>

#include "rules/point.hpp"

namespace ponnuki {

// A number that threads share without locking. Now and then an update is lost, which statistics
// can bear (Enzenberger and Müller, 2009).
template <typename T>
class Relaxed {
 public:
  explicit Relaxed(T value = {}) : value_{value} {}
  Relaxed(const Relaxed& other) : value_{other.get()} {}
  Relaxed& operator=(const Relaxed& other) {
    if (this != &other) set(other.get());
    return *this;
  }

  T get() const { return value_.load(std::memory_order_relaxed); }
  void set(T value) { value_.store(value, std::memory_order_relaxed); }

  // Moves a mean towards a new sample that has this share of the whole weight. A float would round
  // away the smallest steps and so drift, so very old samples fade instead.
  void blend(T sample, T share) {
    constexpr T kLeastShare = T{1} / (1 << 16);
    const T mean = get();
    set(mean + (sample - mean) * std::max(share, kLeastShare));
  }

 private:
  std::atomic<T> value_;
};

// Means are from the view of the side that made the node's move.
struct NodeStatistics {
  Relaxed<int> visits;
  Relaxed<float> weight;  // Of the visits together.
  Relaxed<float> reward;
  Relaxed<float> win_rate;
  Relaxed<float> lead;
};

// A move in the tree, and the position after it.
struct Node {
  static constexpr std::uint32_t kLeaf = 0;
  static constexpr std::uint32_t kExpanding = 1;

  Node(Point point, float probability) : prior{probability}, move{point} {}

  NodeStatistics statistics;
  float prior;
  // Where the children lie in the tree's arena. Storing it publishes them and child_count.
  std::atomic<std::uint32_t> first_child = kLeaf;
  Point move;
  std::uint16_t child_count = 0;
  std::atomic<std::uint16_t> visitors = 0;  // Threads below this node, each a virtual loss.
  Relaxed<bool> is_banned;                  // By the repetition rule.
};

}  // namespace ponnuki
