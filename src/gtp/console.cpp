#include "gtp/console.hpp"

#include <cstdlib>
#include <thread>

namespace ponnuki::gtp {
namespace {

void read_into(const std::shared_ptr<Inbox>& inbox, const Input& input) try {
  LineSplitter splitter;
  std::array<char, 1 << 14> buffer{};
  while (const std::size_t count = platform::read(input.commands, buffer)) {
    if (input.copy) platform::write(*input.copy, {buffer.data(), count});
    for (Line& line : splitter.feed({buffer.data(), count})) inbox->push(std::move(line));
  }
  if (std::optional<Line> last = splitter.finish()) inbox->push(std::move(*last));
  inbox->close();
} catch (const std::bad_alloc&) {
  inbox->close(std::current_exception());
}

// The controller has gone, and with it any reason to finish a search.
[[noreturn]] void abandon() { std::_Exit(EXIT_SUCCESS); }

}  // namespace

void run_console(Engine& engine, const Input& input, const Output& graphics,
                 const std::function<void()>& after_command) {
  Dispatcher dispatcher;
  add_commands(dispatcher, engine, graphics);

  // Neither thread can be woken from its wait, so they are left to end with the process.
  const auto inbox = std::make_shared<Inbox>();
  std::thread{read_into, inbox, input}.detach();
  std::thread{[] {
    if (platform::wait_until_output_closes()) abandon();
  }}.detach();

  const auto output = [](std::string_view text) {
    if (!platform::write(platform::Stream::output, text)) abandon();
  };
  serve(*inbox, dispatcher, output, [&](const std::stop_token& stop) {
    after_command();
    engine.idle(stop);
  });
  engine.tell_result({});
  engine.leave_game();
}

}  // namespace ponnuki::gtp
