#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <utility>

namespace ponnuki {

// The SplitMix64 finaliser: spreads every input bit over the whole result.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

// SplitMix64. Unlike the standard distributions, it gives the same numbers on every platform.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed) : state_{scramble(seed)} {}

  constexpr std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15); }

  // In [0, bound).
  constexpr int below(int bound) {
    return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
  }

  // In [0, 1).
  constexpr float fraction() { return static_cast<float>(next() >> 40) * 0x1p-24F; }

  // An index, drawn in proportion to these weights, which need not sum to 1.
  constexpr std::size_t weighted(std::span<const float> weights) {
    float rank = fraction() * std::accumulate(weights.begin(), weights.end(), 0.0F);
    std::size_t drawn = 0;
    for (; drawn + 1 < weights.size() && rank >= weights[drawn]; ++drawn) rank -= weights[drawn];
    return drawn;
  }

 private:
  std::uint64_t state_;
};

template <typename Vector>
void shuffle(Vector& items, Random& random) {
  for (int i = 1; i < static_cast<int>(items.size()); ++i) {
    std::swap(items[i], items[random.below(i + 1)]);
  }
}

}  // namespace ponnuki
