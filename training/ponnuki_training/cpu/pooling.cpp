// Sums of activations over the whole board and over linked stones, and their gradients.

#include <vector>

#include "activation.hpp"

namespace ponnuki::training {
namespace {

constexpr int kLinkedChannels = 16;

// Calls visit(sample, channel, place of the sample's first point) for each group of channels.
void for_each_group(const Shape& shape, int channels, const auto& visit) {
  for (int sample = 0; sample < shape.samples; ++sample) {
    for (int channel = 0; channel < channels; channel += kLanes) {
      visit(sample, channel, sample * shape.area() * shape.inputs + channel);
    }
  }
}

// Calls write(place, sum), with the sum of read(place) over the points that have the same link.
void sum_linked(Shape shape, const std::int16_t* links, const auto& read, const auto& write) {
  std::vector<Lanes> sums;
  for_each_group(shape, kLinkedChannels, [&](int sample, int, int first) {
    const std::int16_t* own = links + sample * shape.area();
    sums.assign(shape.area(), Lanes{});
    for (int i = 0; i < shape.area(); ++i) sums[own[i]] += read(first + i * shape.inputs);
    for (int i = 0; i < shape.area(); ++i) write(first + i * shape.inputs, sums[own[i]]);
  });
}

}  // namespace

// Both write only the linked channels.
extern "C" void sum_over_links(const Shape& shape, const Activation* boards,
                               const std::int16_t* links, float* result) {
  sum_linked(
      shape, links, [=](int place) { return load(boards + place); },
      [=](int place, Lanes sum) { store(result + place, sum); });
}

extern "C" void sum_over_links_backward(const Shape& shape, const Activation* boards,
                                        const std::int16_t* links, const float* gradient,
                                        float* of_boards) {
  sum_linked(
      shape, links, [=](int place) { return load(gradient + place); },
      [=](int place, Lanes sum) { store(of_boards + place, unless_clipped(boards + place, sum)); });
}

// Each channel's mean and maximum, and how many points reach that, as [sample][channel].
extern "C" void pool(const Shape& shared, const Activation* boards, float* means, float* maxima,
                     float* ties) {
  const Shape shape = shared;
  for_each_group(shape, shape.inputs, [=](int sample, int channel, int first) {
    const auto at = [=](int point) { return load(boards + first + point * shape.inputs); };
    Lanes sum{};
    Lanes largest{};
    Lanes count{};
    for (int point = 0; point < shape.area(); ++point) {
      sum += at(point);
      largest = larger(largest, at(point));
    }
    for (int point = 0; point < shape.area(); ++point) {
      count += at(point) == largest ? 1.0F : Lanes{};
    }
    const int place = sample * shape.inputs + channel;
    store(means + place, sum / static_cast<float>(shape.area()));
    store(maxima + place, largest);
    store(ties + place, count);
  });
}

// Every point gets `for_all`, and those at the maximum get `for_largest` too.
extern "C" void pool_backward(const Shape& shared, const Activation* boards, const float* maxima,
                              const float* for_all, const float* for_largest, float* of_boards) {
  const Shape shape = shared;
  for (int sample = 0, place = 0; sample < shape.samples; ++sample) {
    for (int point = 0; point < shape.area(); ++point) {
      for (int channel = 0; channel < shape.inputs; channel += kLanes, place += kLanes) {
        const int own = sample * shape.inputs + channel;
        const Lanes extra =
            load(boards + place) == load(maxima + own) ? load(for_largest + own) : Lanes{};
        store(of_boards + place, unless_clipped(boards + place, load(for_all + own) + extra));
      }
    }
  }
}

}  // namespace ponnuki::training
