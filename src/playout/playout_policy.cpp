#include "playout/playout_policy.hpp"

#include <cmath>

namespace ponnuki {
namespace {

// The middle of the 16-bit range, on a logarithmic scale.
constexpr float kWeightInOpenSpace = 256;

}  // namespace

PlayoutPolicy::PlayoutPolicy(const ShapeIndex& shapes, std::span<const float> log_weights)
    : shapes_{shapes}, shape_weights_(Neighbourhood::kCount) {
  const int reply_count = reply_weight_count(shapes);
  for (const float weight : log_weights.first(reply_count)) factors_.push_back(std::exp(weight));

  const std::span<const float> shape_logs = log_weights.subspan(reply_count);
  const float open_space = shape_logs[shapes.shape(Neighbourhood{0})];
  std::vector<std::uint16_t> by_shape(shapes.shape_count());
  for (int shape = 0; shape < shapes.shape_count(); ++shape) {
    const Neighbourhood around = shapes.example(shape);
    if (around.is_suicide(Color::black) || around.is_eye(Color::black)) continue;
    const float weight = kWeightInOpenSpace * std::exp(shape_logs[shape] - open_space);
    by_shape[shape] = static_cast<std::uint16_t>(std::clamp(weight, 1.0F, 65535.0F));
  }
  for (const Neighbourhood around : shapes.all()) {
    for (const Color color : kColors) {
      shape_weights_[around.code()][color] = by_shape[shapes.shape(around.seen_by(color))];
    }
  }
}

}  // namespace ponnuki
