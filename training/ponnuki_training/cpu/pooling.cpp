// The layers that see whole boards and whole chains, and their gradients.

#include <algorithm>
#include <cstdint>
#include <vector>

#include "lanes.hpp"

namespace ponnuki::training {
namespace {

// Visits each vector of channels of each sample, with its place in the boards' first point and in
// a matrix of samples by channels.
template <typename Visitor>
void for_each_column(const Shape& shape, const Visitor& visit) {
  for (int sample = 0; sample < shape.samples; ++sample) {
    for (int channel = 0; channel < shape.inputs; channel += kLanes) {
      visit(sample * shape.area() * shape.inputs + channel, sample * shape.inputs + channel);
    }
  }
}

// In the first `shape.outputs` channels, writes each point the sum of what is read over its chain.
// The others are copied.
template <typename Reader, typename Writer>
void spread_over_chains(const Shape& shape, const std::int64_t* chains, const float* from,
                        float* to, const Reader& read, const Writer& write) {
  const int area = shape.area();
  std::vector<Lanes> sums(area);
  for (int first = 0; first < shape.samples * area; first += area) {
    std::copy_n(from + first * shape.inputs, area * shape.inputs, to + first * shape.inputs);
    for (int channel = 0; channel < shape.outputs; channel += kLanes) {
      std::ranges::fill(sums, Lanes{});
      for (int point = first; point < first + area; ++point) {
        sums[chains[point] - first] += read(point * shape.inputs + channel);
      }
      for (int point = first; point < first + area; ++point) {
        write(point * shape.inputs + channel, sums[chains[point] - first]);
      }
    }
  }
}

}  // namespace

extern "C" void pool(const Shape& shape, const float* boards, float* means, float* maxima) {
  for_each_column(shape, [&](int first, int pooled) {
    Lanes sum{};
    Lanes largest{};
    for (int point = 0; point < shape.area(); ++point) {
      const Lanes values = activate(load(boards + first + point * shape.inputs));
      sum += values;
      largest = values > largest ? values : largest;
    }
    store(means + pooled, sum / static_cast<float>(shape.area()));
    store(maxima + pooled, largest);
  });
}

extern "C" void pool_backward(const Shape& shape, const float* boards, const float* maxima,
                              const float* of_means, const float* of_maxima, float* of_boards) {
  for_each_column(shape, [&](int first, int pooled) {
    const Lanes of_each = load(of_means + pooled) / static_cast<float>(shape.area());
    Lanes unclaimed = load(of_maxima + pooled);  // Among equal values, the first gets it.
    for (int point = 0; point < shape.area(); ++point) {
      const int place = first + point * shape.inputs;
      const Lanes values = load(boards + place);
      const Lanes of_largest = values == load(maxima + pooled) ? unclaimed : 0;
      unclaimed -= of_largest;
      store(of_boards + place, through_activation(of_each + of_largest, values));
    }
  });
}

extern "C" void sum_over_chains(const Shape& shape, const float* boards, const std::int64_t* chains,
                                float* result) {
  spread_over_chains(
      shape, chains, boards, result, [=](int place) { return activate(load(boards + place)); },
      [=](int place, Lanes sums) { store(result + place, sums); });
}

extern "C" void sum_over_chains_backward(const Shape& shape, const float* boards,
                                         const std::int64_t* chains, const float* gradient,
                                         float* of_boards) {
  spread_over_chains(
      shape, chains, gradient, of_boards, [=](int place) { return load(gradient + place); },
      [=](int place, Lanes sums) {
        store(of_boards + place, through_activation(sums, load(boards + place)));
      });
}

}  // namespace ponnuki::training
