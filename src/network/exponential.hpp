#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

namespace ponnuki {

// e to the x, within a hundred-thousandth. Unlike std::exp it gives the same bits on every
// platform, and a loop over it is vectorised.
inline float exponential(float x) {
  constexpr float kLog2OfE = 1.44269504F;
  constexpr float kLnOf2 = 0.693147181F;
  constexpr int kExponentBias = 127;
  const float power = std::min(std::max(x * kLog2OfE, -100.0F), 100.0F);
  const auto biased = static_cast<std::int32_t>(power + (kExponentBias + 0.5F));
  const float rest = (power - static_cast<float>(biased - kExponentBias)) * kLnOf2;
  const float series =
      1 +
      rest * (1 + rest * (1.0F / 2 + rest * (1.0F / 6 + rest * (1.0F / 24 + rest * (1.0F / 120)))));
  return series * std::bit_cast<float>(biased << 23);
}

inline float logistic(float x) { return 1 / (1 + exponential(-x)); }

}  // namespace ponnuki
