// Convolutions and their gradients. Kernels come transformed, as [point][input][output].

#include <algorithm>

#include "activation.hpp"
#include "matrices.hpp"
#include "winograd.hpp"

namespace ponnuki::training {
namespace {

// Brings boards into the cache piece by piece, while the multiplications leave the memory idle.
class Prefetch {
 public:
  Prefetch(const auto* boards, const Shape& shape, int channels)
      : bytes_{std::as_bytes(
            std::span(boards, boards == nullptr ? 0 : shape.samples * shape.area() * channels))} {}

  void up_to(float share) {
    constexpr std::size_t kCacheLine = 64;
    const auto wanted = static_cast<std::size_t>(share * static_cast<float>(bytes_.size()));
    for (const std::size_t end = std::min(wanted, bytes_.size()); done_ < end;) {
      __builtin_prefetch(&bytes_[done_]);
      done_ += kCacheLine;
    }
  }

 private:
  std::span<const std::byte> bytes_;
  std::size_t done_ = 0;
};

std::vector<Tile> tiles_of(const Shape& shape, int step) {
  std::vector<Tile> tiles;
  for (int sample = 0; sample < shape.samples; ++sample) {
    for (int top = 0; top < shape.rows; top += step) {
      for (int left = 0; left < shape.columns; left += step) tiles.push_back({sample, top, left});
    }
  }
  return tiles;
}

// Tiles are worked on in batches that stay in the cache. Calls also(tiles, inputs, outputs) before
// each batch's outputs are computed. `touched` are the boards that it and `write` will use.
template <int Side, int Step, std::size_t Batch>
void convolve_in_tiles(Shape shape, const auto* boards, const float* kernel, const auto& also,
                       const auto& write, const auto*... touched) {
  constexpr int kSpan = Step + Side - 1;
  Transformed<kInputTransform<kSpan>, Step> from{shape, Batch, shape.inputs};
  Transformed<kOutputTransform<kSpan, Step>, Step> to{shape, Batch, shape.outputs};
  std::array upcoming{Prefetch{boards, shape, shape.inputs},
                      Prefetch{touched, shape, shape.outputs}...};
  const std::vector<Tile> all = tiles_of(shape, Step);
  const float share_of_batch = Batch / static_cast<float>(all.size());
  float fetched = share_of_batch;
  for (std::size_t first = 0; first < all.size(); first += Batch) {
    const auto tiles = std::span{all}.subspan(first, std::min(Batch, all.size() - first));
    from.gather(tiles, boards);
    also(tiles, from, to);
    for (int point = 0; point < kSpan * kSpan; ++point) {
      fetched += share_of_batch / (kSpan * kSpan);
      for (Prefetch& one : upcoming) one.up_to(fetched);
      multiply<false>({from.at(point), Batch, shape.inputs, shape.inputs, 1},
                      kernel + point * shape.inputs * shape.outputs, shape.outputs, to.at(point));
    }
    to.scatter(tiles, write);
  }
}

void convolve(Shape shape, const auto&... arguments) {
  if (shape.side == 3) {
    convolve_in_tiles<3, 5, 16>(shape, arguments...);
  } else {
    convolve_in_tiles<1, 1, 32>(shape, arguments...);
  }
}

constexpr auto kNothing = [](const auto&...) {};

}  // namespace

extern "C" void convolve_floats(const Shape& shape, const float* boards, const float* kernel,
                                float* result) {
  const auto write = [=](int, int, int place, Lanes values) { store(result + place, values); };
  convolve(shape, boards, kernel, kNothing, write, result);
}

// Adds each sample's biases, and the base unless that is null.
extern "C" void apply_layer(const Shape& shape, const Activation* boards, const float* kernel,
                            const float* biases, const float* base, float* result) {
  const auto write = [=, outputs = shape.outputs](int sample, int channel, int place, Lanes sums) {
    sums += load(biases + sample * outputs + channel);
    store(result + place, base == nullptr ? sums : sums + load(base + place));
  };
  convolve(shape, boards, kernel, kNothing, write, base, result);
}

// The boards' gradient is the result's, convolved with the kernel turned about. That kernel's
// gradient is added to `of_kernel`.
extern "C" void apply_layer_backward(const Shape& shape, const float* gradient, const float* kernel,
                                     const Activation* boards, float* of_boards, float* of_kernel) {
  const auto learn = [=](std::span<const Tile> tiles, auto& from, auto& to) {
    to.gather(tiles, boards);
    const auto count = static_cast<int>(tiles.size());
    for (int point = 0; point < from.kPoints; ++point) {
      multiply<true>({from.at(point), shape.inputs, count, 1, shape.inputs}, to.at(point),
                     shape.outputs, of_kernel + point * shape.inputs * shape.outputs);
    }
  };
  const auto write = [=](int, int, int place, Lanes values) {
    store(of_boards + place, unless_clipped(boards + place, values));
  };
  convolve(shape, gradient, kernel, learn, write, boards, of_boards);
}

}  // namespace ponnuki::training
