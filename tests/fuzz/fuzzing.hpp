#pragma once

#include "checks.hpp"
#include "gtp/commands.hpp"

namespace ponnuki {

// An engine whose searches end at once, and whose every reply must be well framed.
class FuzzedEngine {
 public:
  FuzzedEngine() {
    gtp::add_commands(dispatcher_, engine_);
    stopped_.request_stop();
  }

  const Game& game() const { return engine_.game(); }

  std::string execute(const gtp::Line& line) {
    std::string reply;
    dispatcher_.execute(line, {stopped_.get_token(), stopped_.get_token()},
                        [&](std::string_view text) { reply += text; });
    require(reply.empty() ||
            ((reply[0] == '=' || reply[0] == '?') && reply.find("\n\n") == reply.size() - 2));
    return reply;
  }

 private:
  static const Models& models() {
    static const Models built_in;
    return built_in;
  }

  static Settings settings() {
    Settings chosen;
    chosen.size = BoardSize::square(3);
    chosen.threads = 1;
    chosen.seed = 1;
    chosen.memory_megabytes = 1;
    chosen.gogui_ruler = true;
    return chosen;
  }

  Engine engine_{settings(), models()};
  gtp::Dispatcher dispatcher_;
  std::stop_source stopped_;
};

}  // namespace ponnuki
