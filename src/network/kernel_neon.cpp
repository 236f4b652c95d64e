#include "network/kernel.hpp"

#ifdef __aarch64__

#include <arm_neon.h>

namespace ponnuki {
namespace {

constexpr int kOutputs = 8;
constexpr int kPairs = kOutputs / 2;  // A vector holds the sums of two outputs.

using Sums = int32x4_t[kPointGroup][kPairs];

// Activations fit a signed byte, and a tap's products 16 bits, so every 64-bit Arm can run this.
void add_products(const LayerTask& task, int point, int output, Sums& sums) {
  const Convolution& layer = task.layer;
  const std::int8_t* weights = task.weights_of(output);
  const std::uint8_t* centres[kPointGroup];
  for (int i = 0; i < kPointGroup; ++i) {
    centres[i] = task.inputs + task.cells[point + i] * layer.inputs;
  }
  for (int tap = 0; tap < layer.taps(); ++tap) {
    int16x8_t parts[kPointGroup][kPairs]{};
    const std::ptrdiff_t first = task.tap_offset(tap);
    for (std::ptrdiff_t input = first; input < first + layer.inputs;
         input += 4, weights += kQuadBytes) {
      const int8x16_t low = vld1q_s8(weights);
      const int8x16_t high = vld1q_s8(weights + 16);
#pragma GCC unroll 5
      for (int i = 0; i < kPointGroup; ++i) {
        const int8x16_t factors = vreinterpretq_s8_s32(vdupq_n_s32(four_bytes(centres[i] + input)));
        parts[i][0] = vmlal_s8(parts[i][0], vget_low_s8(factors), vget_low_s8(low));
        parts[i][1] = vmlal_high_s8(parts[i][1], factors, low);
        parts[i][2] = vmlal_s8(parts[i][2], vget_low_s8(factors), vget_low_s8(high));
        parts[i][3] = vmlal_high_s8(parts[i][3], factors, high);
      }
    }
#pragma GCC unroll 20
    for (int i = 0; i < kPointGroup * kPairs; ++i) {
      int32x4_t& sum = sums[i / kPairs][i % kPairs];
      sum = vpadalq_s16(sum, parts[i / kPairs][i % kPairs]);
    }
  }
}

uint16x4_t activate(const LayerTask& task, int point, int output, int32x4_t sums) {
  float32x4_t values =
      vaddq_f32(vmulq_f32(vcvtq_f32_s32(sums), vld1q_f32(&task.layer.scales[output])),
                vld1q_f32(task.biases + output));
  if (task.trunk != nullptr) {
    float* trunk = task.trunk + point * task.layer.outputs + output;
    values = vaddq_f32(values, vld1q_f32(trunk));
    vst1q_f32(trunk, values);
  }
  values = vminq_f32(vaddq_f32(values, vdupq_n_f32(0.5F)), vdupq_n_f32(kLargestActivation));
  return vqmovun_s32(vcvtq_s32_f32(values));
}

}  // namespace

void convolve_with_neon(const LayerTask& task) {
  const int outputs = task.layer.outputs;
  for (int output = 0; output < outputs; output += kOutputs) {
    for (int point = 0; point < std::ssize(task.cells); point += kPointGroup) {
      Sums sums{};
      add_products(task, point, output, sums);
      for (int i = 0; i < kPointGroup; ++i) {
        const uint16x8_t words =
            vcombine_u16(activate(task, point + i, output, vpaddq_s32(sums[i][0], sums[i][1])),
                         activate(task, point + i, output + 4, vpaddq_s32(sums[i][2], sums[i][3])));
        vst1_u8(task.outputs + task.cells[point + i] * outputs + output, vmovn_u16(words));
      }
    }
  }
}

}  // namespace ponnuki

#endif
