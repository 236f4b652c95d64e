#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "patterns/large_patterns.hpp"
#include "playout/shape_index.hpp"

namespace ponnuki {

// What the trainer learns, as logarithms in fixed point.
struct Weights {
  static constexpr float kUnit = 1024;

  std::vector<std::int16_t> playout;
  std::vector<std::int16_t> prior;
  std::vector<PatternDictionary::Slot> patterns;
};

// The weights file that the build put into the executable.
std::string_view embedded_patterns();

std::string encode(const Weights& weights, const ShapeIndex& shapes);

// Throws if the bytes were made for other features than this build's, naming the remedy.
Weights decode_weights(std::string_view bytes, const ShapeIndex& shapes);

}  // namespace ponnuki
