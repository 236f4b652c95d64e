#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "playout/reply_features.hpp"

namespace ponnuki {

// How likely playouts are to choose each move: the weight of its 3x3 shape, times a factor for
// each reason to answer the last move there.
class PlayoutPolicy {
 public:
  using ShapeWeights = ByColor<std::uint16_t>;

  // The logarithms of the reply factors come first, then those of the shapes' weights.
  static int reply_weight_count(const ShapeIndex& shapes) {
    return kTacticalReplyCount + shapes.reply_count();
  }
  static int weight_count(const ShapeIndex& shapes) {
    return reply_weight_count(shapes) + shapes.shape_count();
  }

  PlayoutPolicy(const ShapeIndex& shapes, std::span<const float> log_weights);

  const ShapeIndex& shapes() const { return shapes_; }

  // 0 for a suicide and for filling one's own eye.
  const ShapeWeights& shape_weights(Neighbourhood around) const {
    return shape_weights_[around.code()];
  }
  float factor(ReplyFeature feature) const { return factors_[feature.id]; }

 private:
  const ShapeIndex& shapes_;
  std::vector<ShapeWeights> shape_weights_;
  std::vector<float> factors_;
};

}  // namespace ponnuki
