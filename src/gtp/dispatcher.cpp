#include "gtp/dispatcher.hpp"

#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"

namespace ponnuki::gtp {

Dispatcher::Dispatcher() {
  const auto list = [this](const Call&) {
    return join(commands_, "\n", [](const auto& entry) { return entry.first; });
  };
  add("protocol_version", [](const Call&) { return "2"; });
  add("list_commands", list);
  add("known_command NAME", [this](const Call& call) {
    return commands_.contains(lower_case(call.words[0])) ? "true" : "false";
  });
  add("help", [this](const Call&) {
    return join(commands_, "\n", [](const auto& entry) { return entry.second.synopsis; });
  });
  add("quit", [this](const Call&) {
    has_quit_ = true;
    return "";
  });
}

void Dispatcher::add(std::string_view synopsis, Handler handler) {
  const std::vector<std::string> words = split(synopsis);
  Command command{std::string{synopsis}, 0, words.size() - 1, std::move(handler)};
  for (std::size_t i = 1; i < words.size() && !words[i].starts_with('['); ++i) {
    ++command.least_arguments;
  }
  if (synopsis.find("...") != std::string_view::npos) command.most_arguments = kMaxLineBytes;
  commands_[words.front()] = std::move(command);
}

std::string Dispatcher::run(const CommandText& text, const Call& call) const {
  if (!text.fault.empty()) throw InputError{"syntax error: " + text.fault};
  const auto found = commands_.find(lower_case(text.name));
  if (found == commands_.end()) throw InputError{"unknown command"};
  const Command& command = found->second;
  if (call.words.size() < command.least_arguments || call.words.size() > command.most_arguments) {
    throw InputError{"syntax error: expected " + command.synopsis};
  }
  return command.handler(call);
}

void Dispatcher::execute(const Line& line, const Signals& signals, const Output& output) {
  const std::optional<CommandText> text = parse_line(line);
  if (!text) return;
  bool is_streaming = false;
  const auto stream = [&](std::string_view part) {
    if (!std::exchange(is_streaming, true)) output('=' + text->id + '\n');
    if (!part.empty()) output(std::string{part} + '\n');
  };

  std::string reply;
  bool success = false;
  try {
    reply = run(*text, {split(text->rest), text->rest, text->uncut, signals, stream});
    success = true;
  } catch (const std::bad_alloc&) {
    reply = "out of memory";
  } catch (const std::exception& error) {
    reply = error.what();
  }
  if (!is_streaming) return output(format_reply(success, text->id, reply));
  stream(reply);
  output("\n");
}

void serve(Inbox& inbox, Dispatcher& dispatcher, const Output& output,
           const std::function<void(const std::stop_token&)>& idle) {
  while (const std::optional<Line> line = inbox.pop()) {
    const Signals signals = inbox.signals();
    dispatcher.execute(*line, signals, output);
    if (dispatcher.has_quit()) return;
    try {
      idle(signals.more_input);
    } catch (const std::bad_alloc&) {
      // Nobody is waiting for idle work, so it is simply left undone.
    }
  }
}

}  // namespace ponnuki::gtp
