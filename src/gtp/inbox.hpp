#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <optional>
#include <stop_token>

#include "gtp/protocol.hpp"

namespace ponnuki::gtp {

// How a running command learns of what arrives behind it.
struct Signals {
  std::stop_token more_input;  // Any further line, or the end of input.
  std::stop_token interrupt;   // GoGui's "# interrupt".
};

// The lines between the thread that reads them and the thread that carries them out.
class Inbox {
 public:
  // Waits while much is queued already.
  void push(Line line);

  // A failure is thrown by pop() after the last line.
  void close(std::exception_ptr failure = {});

  // Waits for a line; none once the inbox is closed and empty. Renews the signals.
  std::optional<Line> pop();
  Signals signals() const;

 private:
  void raise_signals();

  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Line> lines_;
  std::size_t queued_bytes_ = 0;
  bool is_closed_ = false;
  std::exception_ptr failure_;
  std::stop_source more_input_;
  std::stop_source interrupt_;
};

}  // namespace ponnuki::gtp
