#include "evaluation/ownership.hpp"

namespace ponnuki {

void MeanOwnership::add(const Ownership& sample, BoardSize size) {
  ++samples_;
  for (int index = Point::at(0, 0).index(); index < Point::at(0, size.rows).index(); ++index) {
    sums_[Point::from_index(index)] += sample.black[Point::from_index(index)];
  }
}

void MeanOwnership::add(const MeanOwnership& other) {
  samples_ += other.samples_;
  for (int index = 0; index < Point::kCount; ++index) {
    sums_[Point::from_index(index)] += other.sums_[Point::from_index(index)];
  }
}

Ownership MeanOwnership::value() const {
  Ownership mean;
  for (int index = 0; index < Point::kCount; ++index) {
    const Point point = Point::from_index(index);
    mean.black[point] = static_cast<float>(sums_[point] / std::max(samples_, 1));
  }
  return mean;
}

}  // namespace ponnuki
