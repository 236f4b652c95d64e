#pragma once

#include <array>
#include <cstdint>

#include "solver/chains.hpp"

namespace ponnuki {

// A hash of something that can be seen in a position, such as the shape around a spot. None depends
// on colours or on how the board is turned.
enum class ShapeFeature : std::uint16_t {};

using FeaturesOfPosition = StaticVector<ShapeFeature, 5 * Spots::kCapacity>;
using FeaturesOfMove = std::array<ShapeFeature, 7>;

// Describes a position and its moves to the Heuristic.
class ShapeFeatures {
 public:
  // Needs all chains. `last` is the stone just played, if any.
  ShapeFeatures(const Layout& layout, const Position& position, const Chains& chains, Spots last);

  const FeaturesOfPosition& of_position() const { return of_position_; }
  FeaturesOfMove of_move(int spot, const Effect& effect) const;
  FeaturesOfMove of_pass() const;

 private:
  // Hashes, from the narrowest view to the widest.
  struct View {
    std::uint64_t role;  // In the eye space.
    std::uint64_t sides;
    std::uint64_t corners;
    std::uint64_t wide;
    std::uint64_t eye_space;
  };

  void classify(const Chains& chains);
  void look_at(int spot);
  void look_at_eye_spaces();
  ShapeFeature feature(int family, std::uint64_t hash) const {
    return static_cast<ShapeFeature>(
        (hash + 2 * family + (is_defence_ ? 1 : 0)) * 0x9e3779b97f4a7c15 >> 48);
  }

  const Layout& layout_;
  const Position& position_;
  Spots last_;
  bool is_defence_;
  Spots wall_;
  Spots group_;
  Spots room_;  // For eyes, without the defender's stones.
  std::uint64_t liberties_;
  std::uint64_t way_out_;
  std::array<std::uint8_t, Spots::kCapacity> kinds_;
  std::array<View, Spots::kCapacity> views_;
  FeaturesOfPosition of_position_;
};

}  // namespace ponnuki
