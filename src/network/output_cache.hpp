#pragma once

#include <memory>
#include <mutex>

#include "network/inference.hpp"

namespace ponnuki {

// The latest outputs of one network, for all threads. They are found by the inputs themselves, so a
// hit gives exactly what a miss would.
class OutputCache {
 public:
  using Outputs = std::shared_ptr<const NetworkOutputs>;

  Outputs find_or_run(const NetworkInputs& inputs, int symmetry, Inference& inference);

 private:
  // Some 6 MB on 19x19.
  static constexpr std::size_t kSlots = 2048;

  struct Slot {
    std::uint64_t key = 0;
    Outputs outputs;
  };

  std::mutex mutex_;
  std::array<Slot, kSlots> slots_;
};

}  // namespace ponnuki
