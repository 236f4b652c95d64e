#include "settings/gnugo_options.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace ponnuki {
namespace {

constexpr const char* kTuningSwitches[]{"autolevel",
                                        "with-break-in",
                                        "without-break-in",
                                        "cosmic-gnugo",
                                        "no-cosmic-gnugo",
                                        "large-scale",
                                        "no-large-scale",
                                        "nofusekidb",
                                        "nofuseki",
                                        "nojosekidb",
                                        "mirror",
                                        "monte-carlo",
                                        "alternate-connections",
                                        "experimental-connections",
                                        "experimental-owl-ext",
                                        "experimental-semeai",
                                        "standard-connections",
                                        "standard-semeai",
                                        "allpats,a",
                                        "showtime",
                                        "showscore"};

constexpr const char* kTuningValues[]{
    "min-level",         "max-level",         "mirror-limit",      "mc-games-per-level",
    "mc-patterns",       "mc-load-patterns",  "cache-size,M",      "depth,D",
    "backfill-depth,B",  "fourlib-depth,F",   "ko-depth,K",        "branch-depth",
    "backfill2-depth",   "break_chain-depth", "superstring-depth", "aa-depth",
    "owl-distrust",      "owl-branch",        "owl-reading",       "owl-node-limit",
    "semeai-node-limit", "output-flags,O"};

Option flag(std::string_view name, std::string help, std::function<void(Settings&)> apply) {
  const auto set = [name, apply = std::move(apply)](Settings& to, std::string_view value) {
    if (parse_switch(value, name)) apply(to);
  };
  return {name, "", std::move(help), {}, set, {}};
}

Option shorthand(std::string_view name, std::string_view ours, std::string_view value) {
  return flag(name, fmt::format("--{} {}", ours, value),
              [=](Settings& to) { find_option(ours).set(to, value); });
}

}  // namespace

const std::vector<Option>& gnugo_options() {
  const auto play_out = [](Settings& to) { to.plays_out = true; };
  static const std::vector<Option> table{
      shorthand("chinese-rules", "rules", "chinese"),
      shorthand("japanese-rules", "rules", "japanese"),
      {"boardsize",
       "N",
       "--size",
       {},
       [](Settings& to, std::string_view value) { find_option("size").set(to, value); },
       {}},
      shorthand("simple-ko", "ko", "simple"),
      shorthand("positional-superko", "ko", "positional"),
      shorthand("situational-superko", "ko", "situational"),
      flag("no-ko", "--lenient", [](Settings& to) { to.lenient = true; }),
      shorthand("forbid-suicide", "suicide", "never"),
      shorthand("allow-suicide", "suicide", "groups"),
      shorthand("allow-all-suicide", "suicide", "always"),
      shorthand("never-resign", "resign", "0"),
      shorthand("resign-allowed", "resign", "default"),
      flag("capture-all-dead", "take every dead stone and neutral point before passing", play_out),
      flag("play-out-aftermath", "the same", play_out),
      {"mode",
       "",
       "there is no other mode",
       {"gtp"},
       [](Settings&, std::string_view value) { Names<int, 1>{"gtp"}.parse(value, "mode"); },
       {}},
      flag("quiet", "no effect, since nothing but replies is printed; see --log-level",
           [](Settings&) {}),
      flag("silent", "the same", [](Settings&) {}),
  };
  return table;
}

std::span<const char* const> gnugo_tuning_switches() { return kTuningSwitches; }
std::span<const char* const> gnugo_tuning_values() { return kTuningValues; }

}  // namespace ponnuki
