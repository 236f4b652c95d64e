// The student's convolutions in 8 bits. Forwards that is exact, as in the engine. Backwards, the
// gradients are rounded at random, so that they are right on average.
// Kernels are laid out as [tap][input / 4][output][input % 4].

#include <algorithm>
#include <bit>
#include <vector>

#include "activation.hpp"
#include "matrices.hpp"

namespace ponnuki::training {
namespace {

constexpr int kZeroGradient = 128;  // As a byte without a sign.
constexpr float kMostSteps = 126;   // Of a gradient, which leaves room to round it up.

// One sample's bytes, as [cell][channel]. Rows share a blank cell at their end, and there are blank
// rows around the board, so each tap of a kernel lies a fixed number of cells away.
class Grid {
 public:
  Grid(const Shape& shape, int channels, std::uint8_t blank)
      : shape_{shape},
        channels_{channels},
        row_{shape.columns + shape.side / 2},
        reach_{shape.side / 2 * (row_ + 1)},
        points_((shape.rows * row_ + kHeight - 1) / kHeight * kHeight, -1),
        quads_((points_.size() + 2 * reach_) * channels / 4,
               std::bit_cast<Quad>(blank * 0x01010101U)) {
    for (int point = 0; point < shape.area(); ++point) {
      points_[point / shape.columns * row_ + point % shape.columns] = point;
    }
  }

  // With bytes_at(point, channel).
  void fill(auto bytes_at) {
    std::uint8_t* bytes = at(0);
    for (int cell = 0, count = cells(), channels = channels_; cell < count; ++cell) {
      const int point = points_[cell];
      for (int channel = 0; point >= 0 && channel < channels; channel += kLanes) {
        store(bytes + cell * channels + channel, bytes_at(point, channel));
      }
    }
  }

  void fill_with(const Activation* activations) {
    fill([=, channels = channels_](int point, int channel) {
      return load_as<ByteLanes>(activations + point * channels + channel) & kLargest;
    });
  }

  // Calls write(place in the sample's result, output, sums).
  void convolve(const Quad* kernel, int outputs, auto write) const {
    const int quads = channels_ / 4;
    const int side = shape_.side;
    multiply(Factor<Quad>{quads_.data(), cells(), quads, side * quads, 1, side, row_ * quads},
             kernel, outputs, [=, points = points_.data()](int cell, int output, WholeLanes sums) {
               if (points[cell] >= 0) write(points[cell] * outputs + output, output, sums);
             });
  }

  // Calls write(place in [tap][channel][other's channel], other's channel, sums), with the sums
  // over the points of the products of both grids.
  void correlate(Grid& gradient, auto write) {
    const int side = shape_.side;
    const int columns = gradient.channels_;
    const Quad* own = folded(reach_, 0);
    const Quad* other = gradient.folded(0, kZeroGradient * 0x01010101U);
    for (int tap_row = 0; tap_row < side; ++tap_row) {
      const int first = tap_row * side * channels_;
      multiply(Factor<Quad>{own + tap_row * row_ * channels_, side * channels_, 1, cells() / 4,
                            channels_},
               other, columns, [=](int row, int column, WholeLanes sums) {
                 write((first + row) * columns + column, column, sums);
               });
    }
  }

 private:
  int cells() const { return static_cast<int>(points_.size()); }
  std::uint8_t* at(int cell) {
    return reinterpret_cast<std::uint8_t*>(quads_.data()) + (cell + reach_) * channels_;
  }

  // To sum over points, each quad holds one channel of the same cell in all quarters of the grid.
  // Flipping the top bits gives the bytes a sign.
  const Quad* folded(int margin, std::uint32_t flipped_bits) {
    const int quarter = cells() / 4 * channels_;
    const int count = quarter + 2 * margin * channels_;
    folded_.resize(count / kLanes);
    const std::uint8_t* bytes = at(-margin);
    for (WholeLanes& quads : folded_) {
      quads = (widen(bytes) | widen(bytes + quarter) << 8 | widen(bytes + 2 * quarter) << 16 |
               widen(bytes + 3 * quarter) << 24) ^
              std::bit_cast<Quad>(flipped_bits);
      bytes += kLanes;
    }
    return reinterpret_cast<const Quad*>(folded_.data());
  }

  Shape shape_;
  int channels_;
  int row_;
  int reach_;
  std::vector<int> points_;  // Of the cells from the first point on, or -1.
  std::vector<Quad> quads_;
  std::vector<WholeLanes> folded_;
};

// From 0 to 1, by a linear congruential generator in each lane. Any float's bits can seed it.
class Dither {
 public:
  explicit Dither(float seed) {
    for (std::uint32_t lane = 0; lane < kLanes; ++lane) {
      state_[lane] = (std::bit_cast<std::uint32_t>(seed) + lane) * 0x9E3779B9U;
    }
  }

  Lanes next() {
    state_ = state_ * 1664525U + 1013904223U;
    return as_floats(WholeLanes(state_ >> 16)) / (1 << 16);
  }

 private:
  using State [[gnu::vector_size(sizeof(Lanes))]] = std::uint32_t;
  State state_{};
};

// Sums each output's gradients, and returns the size of the largest once it is scaled.
float survey(Shape shape, const float* gradient, const float* scales, float* sums) {
  std::fill_n(sums, shape.outputs, 0);
  Lanes largest{};
  for (int point = 0; point < shape.area(); ++point) {
    for (int output = 0; output < shape.outputs; output += kLanes, gradient += kLanes) {
      const Lanes scaled = load(gradient) * load(scales + output);
      largest = larger(largest, larger(scaled, -scaled));
      store(sums + output, load(sums + output) + load(gradient));
    }
  }
  return std::max(std::ranges::max(std::bit_cast<std::array<float, kLanes>>(largest)), 1e-30F);
}

}  // namespace

// The sums are scaled for each output. Adds each sample's biases, and the base unless that is null.
extern "C" void apply_layer(const Shape& shape, const Activation* boards, const Quad* kernel,
                            const float* scales, const float* biases, const float* base,
                            float* result) {
  Grid inputs{shape, shape.inputs, 0};
  for (int sample = 0; sample < shape.samples; ++sample, biases += shape.outputs) {
    const int first = sample * shape.area() * shape.outputs;
    inputs.fill_with(boards + sample * shape.area() * shape.inputs);
    inputs.convolve(kernel, shape.outputs, [=](int place, int output, WholeLanes sums) {
      const Lanes values = as_floats(sums) * kUnit * load(scales + output) + load(biases + output);
      store(result + first + place, base == nullptr ? values : values + load(base + first + place));
    });
  }
}

// The boards' gradient is the result's, convolved with the kernel flipped and transposed, whose
// sums for each input are given. `of_kernel` is added to, as [tap][input][output].
extern "C" void apply_layer_backward(const Shape& shape, const Activation* boards,
                                     const Quad* turned_kernel, const std::int32_t* kernel_sums,
                                     const float* scales, const float* gradient, float* of_boards,
                                     float* of_kernel, float* of_biases) {
  Grid inputs{shape, shape.inputs, 0};
  Grid rounded{shape, shape.outputs, kZeroGradient};
  std::vector<float> units(shape.outputs);
  for (int sample = 0; sample < shape.samples; ++sample) {
    const float step = survey(shape, gradient, scales, of_biases) / kMostSteps;
    rounded.fill(
        [=, dither = Dither{step}, outputs = shape.outputs](int point, int output) mutable {
          const Lanes steps =
              load(gradient + point * outputs + output) * load(scales + output) * (1 / step);
          return narrow(truncated(steps + dither.next() + kZeroGradient));
        });
    if (of_boards != nullptr) {
      rounded.convolve(turned_kernel, shape.inputs, [=](int place, int input, WholeLanes sums) {
        const Lanes values = as_floats(sums - kZeroGradient * load(kernel_sums + input)) * step;
        store(of_boards + place, unless_clipped(boards + place, values));
      });
      of_boards += shape.area() * shape.inputs;
    }
    std::transform(scales, scales + shape.outputs, units.begin(),
                   [=](float scale) { return kUnit * step / scale; });
    inputs.fill_with(boards);
    inputs.correlate(rounded, [=, unit = units.data()](int place, int output, WholeLanes sums) {
      store(of_kernel + place, load(of_kernel + place) + as_floats(sums) * load(unit + output));
    });
    boards += shape.area() * shape.inputs;
    gradient += shape.area() * shape.outputs;
    of_biases += shape.outputs;
  }
}

}  // namespace ponnuki::training
