// Changing options while the engine runs.

#include "gtp/arguments.hpp"
#include "gtp/commands.hpp"
#include "settings/options.hpp"

namespace ponnuki::gtp {
namespace {

void set_option(Engine& engine, std::string_view name, std::string_view value) {
  const Option& option = find_option(name);
  if (!option.get) throw InputError{fmt::format("{} can only be set at the start", option.name)};
  Settings settings = engine.settings();
  option.set(settings, value);
  // Even a komi that was set before must overrule a record's.
  if (option.name == "komi") engine.set_komi(settings.komi);
  engine.change_settings(std::move(settings));
}

// As GoGui's parameter dialog reads it.
std::string list_options(const Settings& settings) {
  std::string text;
  for (const Option& option : options()) {
    if (!option.get) continue;
    std::string type = option.is_switch() ? "bool" : "string";
    if (!option.choices.empty()) type = "list/" + join(option.choices, "/");
    text += fmt::format("[{}] {} {}\n", type, option.name, option.get(settings));
  }
  return text;
}

std::string parameter(Engine& engine, const Call& call) {
  if (call.words.empty()) return list_options(engine.settings());
  if (call.words.size() > 1) {
    set_option(engine, call.words[0], join(std::span{call.words}.subspan(1), " "));
    return "";
  }
  const Option& option = find_option(call.words[0]);
  if (!option.get) throw InputError{fmt::format("{} is not a parameter", option.name)};
  return option.get(engine.settings());
}

std::string level(Engine& engine, const Call& call) {
  if (!call.words.empty()) {
    set_option(engine, "level", call.words[0]);
    return "";
  }
  const std::optional<Rank> rank = engine.rank();
  return rank ? std::to_string(nearest_level(*rank)) : "full";
}

std::string rank(Engine& engine, const Call& call) {
  if (!call.words.empty()) {
    set_option(engine, "rank", call.rest);
    return "";
  }
  const std::optional<Rank> rank = engine.rank();
  return rank ? to_string(*rank) : "full";
}

// GNU Go has no highest level.
void set_level(Engine& engine, const Call& call) {
  set_option(engine, "level",
             std::to_string(std::min(read_integer(call.words[0]), kStrongestLevel)));
}

void set_rules(Engine& engine, const Call& call) { set_option(engine, "rules", call.rest); }

}  // namespace

void add_settings_commands(Dispatcher& dispatcher, Engine& engine) {
  Family family{dispatcher, engine};
  family.add("ponnuki-param [NAME] [VALUE...]", parameter);
  family.add("ponnuki-level [LEVEL]", level);
  family.add("ponnuki-rank [RANK...]", rank);
  family.add("level LEVEL", set_level);
  family.add("kgs-rules NAME...", set_rules);
}

}  // namespace ponnuki::gtp
