#include "app/logging.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/base_sink.h>

#include <cstring>
#include <mutex>

#include "base/error.hpp"

namespace ponnuki {
namespace {

// spdlog's own asynchronous logger waits for its destination at exit, however long that takes.
class BackgroundSink : public spdlog::sinks::base_sink<std::mutex> {
 public:
  explicit BackgroundSink(std::shared_ptr<BackgroundWriter> writer) : writer_{std::move(writer)} {}

 protected:
  void sink_it_(const spdlog::details::log_msg& message) override {
    spdlog::memory_buf_t text;
    formatter_->format(message, text);
    writer_->write({text.data(), text.size()});
  }
  void flush_() override {}

 private:
  std::shared_ptr<BackgroundWriter> writer_;
};

spdlog::level::level_enum to_spdlog(LogLevel level) {
  static_assert(static_cast<int>(LogLevel::off) == spdlog::level::off);
  return static_cast<spdlog::level::level_enum>(level);
}

std::shared_ptr<BackgroundWriter> writer_to(platform::Stream stream) {
  return std::make_shared<BackgroundWriter>(
      [stream](std::string_view text) { platform::write(stream, text); });
}

}  // namespace

platform::Stream open_log_file(const std::filesystem::path& path) {
  if (const auto file = platform::open_for_appending(path)) return *file;
  throw InputError{
      fmt::format("cannot open the log file {}: {}", path.string(), std::strerror(errno))};
}

Log::Sink open_log(const Settings& settings, std::shared_ptr<BackgroundWriter> standard_error) {
  const bool to_file = !settings.log_file.empty();
  const auto logger = std::make_shared<spdlog::logger>(
      "ponnuki",
      std::make_shared<BackgroundSink>(to_file ? writer_to(open_log_file(settings.log_file))
                                               : std::move(standard_error)));
  logger->set_level(to_spdlog(settings.log_level));
  logger->set_pattern(to_file ? "%Y-%m-%d %T.%e [%l] %v" : "[%l] %v");
  return [logger](LogLevel level, const std::string& text) {
    logger->log(to_spdlog(level), spdlog::string_view_t{text});
  };
}

}  // namespace ponnuki
