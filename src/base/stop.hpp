#pragma once

#include <atomic>
#include <memory>
#include <utility>

namespace ponnuki {

// As std::stop_token and std::stop_source, which libc++ lacks before its version 20.
class StopToken {
 public:
  StopToken() = default;
  explicit StopToken(std::shared_ptr<const std::atomic<bool>> flag) : flag_{std::move(flag)} {}

  bool stop_requested() const { return flag_ && *flag_; }

 private:
  std::shared_ptr<const std::atomic<bool>> flag_;
};

class StopSource {
 public:
  StopToken get_token() const { return StopToken{flag_}; }
  void request_stop() { *flag_ = true; }

 private:
  std::shared_ptr<std::atomic<bool>> flag_ = std::make_shared<std::atomic<bool>>(false);
};

}  // namespace ponnuki
