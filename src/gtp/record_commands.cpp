// Loading and saving SGF.

#include <filesystem>

#include "base/files.hpp"
#include "gtp/arguments.hpp"
#include "gtp/commands.hpp"

namespace ponnuki::gtp {
namespace {

std::string load(Engine& engine, const Call& call) {
  // A path may hold spaces, so a last number is the move only if no file has the whole name.
  std::string_view path = call.rest;
  std::optional<int> before_move;
  std::error_code ignored;
  if (call.words.size() > 1 && to_real(call.words.back()) &&
      !std::filesystem::exists(to_path(call.rest), ignored)) {
    before_move = read_integer(call.words.back());
    if (*before_move < 0) syntax_error("a move number", call.words.back());
    const bool means_whole_game = before_move == 0 && engine.settings().client == Client::gnugo;
    before_move = means_whole_game ? std::nullopt : std::optional{std::max(*before_move, 1)};
    path = trim(path.substr(0, path.size() - call.words.back().size()));
  }
  try {
    engine.load(std::string{unquoted(path)}, before_move);
  } catch (const InputError& error) {
    engine.log().warning("Cannot load {}: {}", path, error.what());
    throw InputError{"cannot load file"};
  }
  return std::string{name(engine.game().to_move())};
}

std::string save(Engine& engine, const Call& call) {
  if (call.rest.empty() || call.rest == "-") return engine.record();
  try {
    engine.save(std::string{unquoted(call.rest)});
  } catch (const InputError& error) {
    throw InputError{fmt::format("cannot write {}: {}", quote(call.rest), error.what())};
  }
  return "";
}

}  // namespace

void add_record_commands(Dispatcher& dispatcher, Engine& engine) {
  Family family{dispatcher, engine};
  family.add("loadsgf FILE... [MOVE]", load);
  family.add("printsgf [FILE...]", save);
}

}  // namespace ponnuki::gtp
