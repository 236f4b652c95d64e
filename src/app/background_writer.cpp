#include "app/background_writer.hpp"

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

namespace ponnuki {
namespace {

constexpr std::size_t kMostPendingBytes = std::size_t{1} << 20;
constexpr std::chrono::milliseconds kPatience{200};

}  // namespace

// Shared with the thread, which may outlive the writer.
struct BackgroundWriter::Shared {
  std::mutex mutex;
  std::condition_variable changed;
  std::string pending;
  bool is_closing = false;
  bool is_done = false;

  void drain_into(const std::function<void(std::string_view)>& destination) {
    std::unique_lock lock{mutex};
    while (true) {
      changed.wait(lock, [&] { return is_closing || !pending.empty(); });
      if (pending.empty()) break;
      const std::string text = std::exchange(pending, {});
      lock.unlock();
      destination(text);
      lock.lock();
    }
    is_done = true;
    changed.notify_all();
  }
};

BackgroundWriter::BackgroundWriter(std::function<void(std::string_view)> destination)
    : shared_{std::make_shared<Shared>()} {
  std::thread{&Shared::drain_into, shared_, std::move(destination)}.detach();
}

BackgroundWriter::~BackgroundWriter() {
  std::unique_lock lock{shared_->mutex};
  shared_->is_closing = true;
  shared_->changed.notify_all();
  shared_->changed.wait_for(lock, kPatience, [&] { return shared_->is_done; });
}

void BackgroundWriter::write(std::string_view text) {
  const std::lock_guard lock{shared_->mutex};
  if (shared_->pending.size() < kMostPendingBytes) shared_->pending += text;
  shared_->changed.notify_all();
}

}  // namespace ponnuki
