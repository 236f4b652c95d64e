#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "base/clock.hpp"

namespace ponnuki {

// How much reading is left. It counts nodes, so that answers repeat unless the time runs out. Wide
// positions and the network are charged as the number of ordinary nodes that take as long.
class Allowance {
 public:
  explicit Allowance(std::int64_t nodes, OutOfTime out_of_time = {})
      : left_{nodes}, out_of_time_{std::move(out_of_time)} {}

  // At most so many of the whole's nodes, which it is charged with too.
  Allowance(Allowance& whole, std::int64_t nodes)
      : left_{std::min(nodes, whole.left_)}, whole_{&whole} {}

  Allowance(const Allowance&) = delete;
  Allowance& operator=(const Allowance&) = delete;

  std::int64_t left() const { return left_; }
  bool is_spent() const { return left_ <= 0; }
  bool is_out_of_time() const {
    return whole_ != nullptr ? whole_->is_out_of_time() : out_of_time_ && out_of_time_();
  }

  void spend(std::int64_t nodes = 1) {
    constexpr int kNodesBetweenClockReads = 256;
    const bool reads_clock =
        (left_ - nodes) / kNodesBetweenClockReads != left_ / kNodesBetweenClockReads;
    left_ -= nodes;
    if (whole_ != nullptr) {
      whole_->spend(nodes);
      left_ = std::min(left_, whole_->left_);
    } else if (reads_clock && is_out_of_time()) {
      left_ = 0;
    }
  }

 private:
  std::int64_t left_;
  OutOfTime out_of_time_;
  Allowance* whole_ = nullptr;
};

}  // namespace ponnuki
