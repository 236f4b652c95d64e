#pragma once

#include <chrono>
#include <functional>

namespace ponnuki {

using Seconds = std::chrono::duration<double>;

// Time since any fixed moment. Handed in, so that tests can run their own.
using Clock = std::function<Seconds()>;

// Asked now and then by long work, which then makes do with what it has. Empty means never.
using OutOfTime = std::function<bool()>;

inline Seconds wall_time() { return std::chrono::steady_clock::now().time_since_epoch(); }

}  // namespace ponnuki
