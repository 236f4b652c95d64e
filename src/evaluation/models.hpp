#pragma once

#include <mutex>
#include <optional>

#include "network/network.hpp"

namespace ponnuki {

// The weights in the executable. They are unpacked when they are first needed, so that start-up
// need not wait for it. Threads and engines can share one of these.
class Models {
 public:
  const Network& network() const {
    const std::lock_guard lock{mutex_};
    return network_ ? *network_ : network_.emplace(embedded_network());
  }

 private:
  mutable std::mutex mutex_;
  mutable std::optional<Network> network_;
};

}  // namespace ponnuki
