// What regression files use: moves that are found but not played, and GNU Go's shorthands.

#include "gtp/arguments.hpp"
#include "gtp/commands.hpp"

namespace ponnuki::gtp {
namespace {

std::uint64_t read_seed(std::string_view word) {
  if (const auto seed = to_seed(word)) return *seed;
  syntax_error("a whole number", word);
}

std::string suggest(Engine& engine, Request request) {
  request.effort = Request::Effort::repeatable;
  return format_move(engine.decide(request).move());
}

std::string suggest_any(Engine& engine, const Call& call) {
  Request request = request_for(engine, call);
  if (call.words.size() > 1) request.seed = read_seed(call.words[1]);
  return suggest(engine, request);
}

std::string suggest_among(Engine& engine, const Call& call) {
  const Color color = read_color(call.words[0]);
  Restriction only{Restriction::Kind::allow, color, {}, 1};
  for (const std::string& word : std::span{call.words}.subspan(1)) {
    const Point point = read_vertex(word);
    if (engine.game().is_legal({color, point})) only.points.push_back(point);
  }
  if (only.points.empty()) throw InputError{"none of these moves is legal"};
  return suggest(engine, {.color = color, .restrictions = {only}, .stop = call.signals.interrupt});
}

template <Color Mover>
void play_as(Engine& engine, const Call& call) {
  const Move move{Mover, read_vertex(call.words[0])};
  if (!engine.play({&move, 1})) throw InputError{"illegal move"};
}

void set_seed(Engine& engine, const Call& call) { engine.set_seed(read_seed(call.words[0])); }

}  // namespace

void add_regression_commands(Dispatcher& dispatcher, Engine& engine) {
  Family family{dispatcher, engine};
  family.add("reg_genmove COLOR", suggest_any);
  family.add("gg_genmove COLOR [SEED]", suggest_any);
  family.add("restricted_genmove COLOR VERTEX...", suggest_among);
  family.add("black VERTEX", play_as<Color::black>);
  family.add("white VERTEX", play_as<Color::white>);
  family.add("set_random_seed SEED", set_seed);
}

}  // namespace ponnuki::gtp
