// Loading and saving records.

#include <filesystem>

#include "base/files.hpp"
#include "gtp/arguments.hpp"
#include "gtp/commands.hpp"

namespace ponnuki::gtp {
namespace {

bool names_a_file(std::string_view text) {
  std::error_code ignored;
  return std::filesystem::exists(to_path(unquoted(text)), ignored);
}

bool looks_like_whole_name(std::string_view text) {
  const std::string name = lower_case(text);
  return unquoted(text) != text || name.ends_with(".sgf") || name.ends_with(".html") ||
         name.ends_with(".htm");
}

// As in "game.sgf # the first", where GTP's comment is surely meant.
bool has_plain_comment(const Call& call) {
  const std::string_view comment = std::string_view{call.uncut}.substr(call.rest.size());
  if (call.rest.empty() || call.rest == "-") {
    return comment.starts_with("# ") || comment.starts_with(' ');
  }
  return comment.starts_with(' ') && looks_like_whole_name(call.rest) &&
         (trim(comment).starts_with("# ") || !looks_like_whole_name(comment));
}

// As in "round #2.sgf".
bool is_name_with_hash(const Call& call) {
  return call.uncut != call.rest && !has_plain_comment(call) && looks_like_whole_name(call.uncut);
}

struct Source {
  std::string_view path;
  std::string_view move;
};

// A path may hold spaces, so a last word is the move only if no file has the whole name.
Source split_source(std::string_view text) {
  const std::size_t space = text.rfind(' ');
  if (space == std::string_view::npos || names_a_file(text)) return {text, {}};
  const std::string_view last = text.substr(space + 1);
  if (!to_real(last) && !to_point(last)) return {text, {}};
  return {trim(text.substr(0, space)), last};
}

std::optional<Engine::Until> read_until(std::string_view word) {
  if (word.empty()) return std::nullopt;
  if (const std::optional<Point> point = to_point(word)) return *point;
  const int number = read_integer(word);
  if (number < 0) syntax_error("a move number", word);
  return number;
}

std::string load(Engine& engine, const Call& call) {
  Source source = split_source(call.uncut);
  if (!names_a_file(source.path)) source = split_source(call.rest);
  const std::optional<Engine::Until> until = read_until(source.move);
  try {
    engine.load(to_path(unquoted(source.path)), until);
  } catch (const InputError& error) {
    engine.log().warning("Cannot load {}: {}", source.path, error.what());
    throw InputError{"cannot load file"};
  }
  return std::string{name(engine.game().to_move())};
}

std::string save(Engine& engine, const Call& call) {
  const std::filesystem::path path = output_path(call);
  if (path.empty() || path == "-") return engine.record();
  try {
    write_file(path, engine.whole_text());
  } catch (const InputError& error) {
    throw InputError{fmt::format("cannot write {}: {}", quote(path.string()), error.what())};
  }
  return "";
}

}  // namespace

std::filesystem::path output_path(const Call& call) {
  if (is_name_with_hash(call)) return to_path(unquoted(call.uncut));
  if (call.uncut != call.rest && !has_plain_comment(call) && names_a_file(call.rest)) {
    throw InputError{fmt::format(
        "the '#' may be a part of the name, so {} is not replaced; put the name in quotes",
        quote(call.rest))};
  }
  return to_path(unquoted(call.rest));
}

void add_record_commands(Dispatcher& dispatcher, Engine& engine) {
  Family family{dispatcher, engine};
  family.add("loadsgf FILE... [MOVE]", load);
  family.add("printsgf [FILE...]", save);
}

}  // namespace ponnuki::gtp
