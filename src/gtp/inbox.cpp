#include "gtp/inbox.hpp"

#include "base/text.hpp"

namespace ponnuki::gtp {
namespace {

constexpr std::size_t kMostQueuedBytes = 8 * kMaxLineBytes;

std::size_t cost(const Line& line) { return sizeof line + line.text.size(); }

}  // namespace

void Inbox::push(Line line) {
  std::unique_lock lock{mutex_};
  changed_.wait(lock, [&] { return queued_bytes_ < kMostQueuedBytes; });
  queued_bytes_ += cost(line);
  lines_.push_back(std::move(line));
  raise_signals();
  changed_.notify_all();
}

void Inbox::close(std::exception_ptr failure) {
  const std::lock_guard lock{mutex_};
  is_closed_ = true;
  failure_ = std::move(failure);
  raise_signals();
  changed_.notify_all();
}

std::optional<Line> Inbox::pop() {
  std::unique_lock lock{mutex_};
  changed_.wait(lock, [&] { return is_closed_ || !lines_.empty(); });
  if (lines_.empty() && failure_) std::rethrow_exception(failure_);
  if (lines_.empty()) return std::nullopt;
  Line line = std::move(lines_.front());
  lines_.pop_front();
  queued_bytes_ -= cost(line);
  more_input_ = {};
  interrupt_ = {};
  raise_signals();
  changed_.notify_all();
  return line;
}

Signals Inbox::signals() const {
  const std::lock_guard lock{mutex_};
  return {more_input_.get_token(), interrupt_.get_token()};
}

void Inbox::raise_signals() {
  if (is_closed_ || !lines_.empty()) more_input_.request_stop();
  // An interrupt further back is meant for a later command.
  if (!lines_.empty() && trim(lines_.front().text) == "# interrupt") interrupt_.request_stop();
}

}  // namespace ponnuki::gtp
