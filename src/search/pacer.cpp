#include "search/pacer.hpp"

#include <exception>
#include <future>

namespace ponnuki {

void Pacer::run_threads(const std::function<void(int)>& work) {
  const int threads = task_.threads;
  std::vector<std::future<void>> helpers;  // Each waits for its thread when it goes.
  helpers.reserve(threads);
  const auto help = [&](int number) {
    try {
      work(number);
    } catch (const std::bad_alloc&) {
      // The other threads take over its share.
    }
  };
  try {
    for (int number = 1; number < threads; ++number) {
      helpers.push_back(std::async(std::launch::async, help, number));
    }
  } catch (const std::exception&) {
    // Likewise.
  }
  try {
    work(0);
  } catch (...) {
    finish();  // Or the helpers would never return.
    throw;
  }
}

bool Pacer::claim() {
  if (is_finished()) return false;
  const int most = task_.budget.visits.value_or(kMostVisits);
  if (claimed_.fetch_add(1, std::memory_order_relaxed) < most) return true;
  finish();
  return false;
}

void Pacer::tick() {
  now_ = task_.clock();
  const std::optional<Seconds>& longest = task_.budget.longest;
  if (task_.is_interrupted() || (longest && elapsed() >= *longest)) finish();
}

bool Pacer::take_report_turn() {
  if (!task_.observer.report || now_ - last_report_ < task_.observer.interval) return false;
  last_report_ = now_;
  return true;
}

}  // namespace ponnuki
