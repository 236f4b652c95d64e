#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace ponnuki {

// Writes on a thread of its own, so that a destination that is stuck holds up nobody: text is then
// dropped, and the destructor gives up after a moment.
class BackgroundWriter {
 public:
  explicit BackgroundWriter(std::function<void(std::string_view)> destination);
  BackgroundWriter(const BackgroundWriter&) = delete;
  BackgroundWriter& operator=(const BackgroundWriter&) = delete;
  ~BackgroundWriter();

  void write(std::string_view text);

 private:
  struct Shared;
  std::shared_ptr<Shared> shared_;
};

}  // namespace ponnuki
