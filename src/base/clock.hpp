#pragma once

#include <chrono>
#include <functional>

namespace ponnuki {

using Seconds = std::chrono::duration<double>;

// Time since any fixed moment. Handed in, so that tests can run their own.
using Clock = std::function<Seconds()>;

inline Seconds wall_time() { return std::chrono::steady_clock::now().time_since_epoch(); }

}  // namespace ponnuki
