#pragma once

#include <fmt/core.h>

#include <functional>
#include <string>
#include <utility>

namespace ponnuki {

enum class LogLevel { trace, debug, info, warning, error, critical, off };

// Where messages for the user go. Without a sink they are dropped.
class Log {
 public:
  using Sink = std::function<void(LogLevel, const std::string&)>;

  Log() = default;
  explicit Log(Sink sink) : sink_{std::move(sink)} {}

  template <typename... Args>
  void debug(fmt::format_string<Args...> text, Args&&... args) const {
    write(LogLevel::debug, text, fmt::make_format_args(args...));
  }
  template <typename... Args>
  void info(fmt::format_string<Args...> text, Args&&... args) const {
    write(LogLevel::info, text, fmt::make_format_args(args...));
  }
  template <typename... Args>
  void warning(fmt::format_string<Args...> text, Args&&... args) const {
    write(LogLevel::warning, text, fmt::make_format_args(args...));
  }

 private:
  void write(LogLevel level, fmt::string_view text, fmt::format_args args) const {
    if (sink_) sink_(level, fmt::vformat(text, args));
  }

  Sink sink_;
};

}  // namespace ponnuki
