#pragma once

#include <mutex>
#include <optional>

#include "network/network.hpp"
#include "patterns/pattern_model.hpp"

namespace ponnuki {

// The weights in the executable. Each set is unpacked when it is first needed, so that start-up
// need not wait for it. Threads and engines can share one of these.
class Models {
 public:
  const PatternModel& patterns() const {
    const std::lock_guard lock{mutex_};
    return patterns_ ? *patterns_ : patterns_.emplace(embedded_patterns());
  }
  const Network& network() const {
    const std::lock_guard lock{mutex_};
    return network_ ? *network_ : network_.emplace(embedded_network());
  }

 private:
  mutable std::mutex mutex_;
  mutable std::optional<PatternModel> patterns_;
  mutable std::optional<Network> network_;
};

}  // namespace ponnuki
