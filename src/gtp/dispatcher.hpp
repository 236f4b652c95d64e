#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "gtp/inbox.hpp"

namespace ponnuki::gtp {

using Output = std::function<void(std::string_view)>;

// One command as its handler sees it.
struct Call {
  std::vector<std::string> words;  // The arguments.
  std::string rest;                // The same, unsplit.
  std::string uncut;               // And with any comment.
  Signals signals;
  // Sends a line of the reply ahead of its end; an empty one only opens the reply. What the handler
  // then returns is the last line.
  std::function<void(std::string_view)> stream;
};

// Returns the reply, or throws an InputError whose message is the failure's text.
using Handler = std::function<std::string(const Call&)>;

// The table of commands. It answers the commands about the table itself, and quit.
class Dispatcher {
 public:
  Dispatcher();
  Dispatcher(const Dispatcher&) = delete;
  Dispatcher& operator=(const Dispatcher&) = delete;

  // The synopsis gives the name and checks the number of arguments: in "gg-undo [COUNT]" a word in
  // brackets is optional, and one that ends in "..." may be repeated.
  void add(std::string_view synopsis, Handler handler);

  // Carries out one line, and sends the whole reply if it has one.
  void execute(const Line& line, const Signals& signals, const Output& output);

  bool has_quit() const { return has_quit_; }

 private:
  struct Command {
    std::string synopsis;
    std::size_t least_arguments = 0;
    std::size_t most_arguments = 0;
    Handler handler;
  };

  std::string run(const CommandText& text, const Call& call) const;

  std::map<std::string, Command> commands_;
  bool has_quit_ = false;
};

// Answers lines until quit or the end of input, and calls `idle` after each.
void serve(Inbox& inbox, Dispatcher& dispatcher, const Output& output,
           const std::function<void(const std::stop_token&)>& idle);

}  // namespace ponnuki::gtp
