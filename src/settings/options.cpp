#include "settings/options.hpp"

#include "base/files.hpp"
#include "rules/rule_fields.hpp"
#include "search/search_params.hpp"
#include "settings/gnugo_options.hpp"
#include "settings/review_options.hpp"
#include "settings/strength_options.hpp"

namespace ponnuki {
namespace {

constexpr Names<PlayerKind, 2> kPlayerNames{"tree", "flat"};
constexpr Names<EvaluatorKind, 2> kEvaluatorNames{"network", "playouts"};
constexpr Names<Client, 2> kClientNames{"any", "gnugo"};
constexpr Names<LogLevel, 7> kLogLevelNames{"trace", "debug",    "info", "warning",
                                            "error", "critical", "off"};

Option with_choices(std::span<const std::string_view> words, Option option) {
  option.choices.assign(words.begin(), words.end());
  return option;
}

// For a setting that always has a value, "default" restores the one that it starts with.
template <typename T>
Option with_default(T Settings::*member, Option option) {
  option.set = [member, set = std::move(option.set)](Settings& to, std::string_view value) {
    if (!is_default(value)) return set(to, value);
    to.*member = Settings{}.*member;
  };
  if (!option.is_switch()) option.fallback = option.get(Settings{});
  return option;
}

Option switch_option(std::string_view name, bool Settings::*member, std::string help) {
  return with_default(member, {name,
                               "",
                               std::move(help),
                               {},
                               [=](Settings& to, std::string_view value) {
                                 to.*member = parse_switch(value, name);
                               },
                               [=](const Settings& from) { return from.*member ? "1" : "0"; }});
}

template <typename T, typename Parse, typename Show>
Option optional_option(std::string_view name, std::string_view value_name,
                       std::optional<T> Settings::*member, std::string help, Parse parse,
                       Show show) {
  return {name,
          value_name,
          std::move(help),
          {},
          [=](Settings& to, std::string_view value) {
            to.*member = is_default(value) ? std::nullopt : std::optional<T>{parse(value)};
          },
          [=](const Settings& from) {
            return from.*member ? std::string{show(*(from.*member))} : std::string{kDefaultValue};
          }};
}

Option count_option(std::string_view name, std::optional<int> Settings::*member, int most,
                    std::string help) {
  return optional_option(
      name, "N", member, std::move(help),
      [=](std::string_view value) { return parse_integer(value, name, 1, most); },
      [](int count) { return std::to_string(count); });
}

Option at_start_only(Option option) {
  option.get = nullptr;
  return option;
}

Option rules_option() {
  Option option = optional_option("rules", "NAME", &Settings::rules, "", parse_rules,
                                  [](const Rules& rules) { return rules.name; });
  for (const Rules& rules : kRuleSets) option.choices.emplace_back(rules.name);
  option.help = "the rule set (chinese): " + join(option.choices, ", ");
  option.choices.emplace_back(kDefaultValue);
  return option;
}

Option kernel_option() {
  const auto set = [](Settings& to, std::string_view value) {
    const std::vector<Kernel> kernels = available_kernels();
    const auto found = std::ranges::find(kernels, lower_case(value), &Kernel::name);
    if (found == kernels.end()) {
      throw InputError{
          fmt::format("this processor has no kernel {}; choose from {}", quote(value),
                      join(kernels, ", ", [](const Kernel& kernel) { return kernel.name; }))};
    }
    to.kernel = *found;
  };
  return at_start_only(
      {"kernel", "NAME", "run the network with a slower kernel, to measure it", {}, set, {}});
}

Option player_option() {
  const Option option{
      "player",
      "",
      "tree search, or the simple Monte Carlo player",
      {},
      [](Settings& to, std::string_view value) { to.player = kPlayerNames.parse(value, "player"); },
      [](const Settings& from) { return std::string{kPlayerNames[from.player]}; }};
  return with_default(&Settings::player, with_choices(kPlayerNames.words, option));
}

Option evaluator_option() {
  Option option = optional_option(
      "evaluator", "", &Settings::evaluator,
      "what the tree search judges positions by (the network, from 5x5 up)",
      [](std::string_view value) { return kEvaluatorNames.parse(value, "evaluator"); },
      [](EvaluatorKind kind) { return kEvaluatorNames[kind]; });
  option.choices.assign(kEvaluatorNames.words.begin(), kEvaluatorNames.words.end());
  option.choices.emplace_back(kDefaultValue);
  return option;
}

Option override_option(const RuleField& field) {
  const std::string name{field.name};
  Option option{field.name,
                field.choices.empty() ? "TURNS" : "",
                fmt::format("override: {}", field.help),
                {},
                [=](Settings& to, std::string_view value) {
                  if (is_default(value)) {
                    to.rule_overrides.erase(name);
                    return;
                  }
                  Rules trial;
                  field.set(trial, value, name);
                  to.rule_overrides[name] = field.get(trial);
                },
                [=](const Settings& from) {
                  return from.rule_overrides.contains(name) ? from.rule_overrides.at(name)
                                                            : std::string{kDefaultValue};
                }};
  option.choices.assign(field.choices.begin(), field.choices.end());
  if (!option.choices.empty()) option.choices.emplace_back(kDefaultValue);
  return option;
}

void set_size(Settings& to, std::string_view value) {
  const std::size_t cross = std::min(lower_case(value).find('x'), value.size());
  const int columns = parse_integer(value.substr(0, cross), "size", 1, kMaxSide);
  to.size = {columns, cross == value.size()
                          ? columns
                          : parse_integer(value.substr(cross + 1), "size", 1, kMaxSide)};
}

void set_seed(Settings& to, std::string_view value) {
  to.seed = to_seed(value);
  if (!to.seed) {
    throw InputError{"seed must be a whole number of up to 64 bits, not " + quote(value)};
  }
}

void set_client(Settings& to, std::string_view value) {
  to.client = kClientNames.parse(value, "client");
}

void set_log_level(Settings& to, std::string_view value) {
  const std::string word = lower_case(value);
  if (word == "warn" || word == "err") {
    to.log_level = word == "warn" ? LogLevel::warning : LogLevel::error;
  } else {
    to.log_level = kLogLevelNames.parse(value, "log-level");
  }
}

std::vector<Option> game_options() {
  std::vector table{rules_option()};
  for (const RuleField& field : rule_fields()) table.push_back(override_option(field));
  table.push_back({"size", "N", "the starting board, 1 to 25, or as 9x13 (19)", {}, set_size, {}});
  table.push_back(optional_option("komi", "X", &Settings::komi, "the komi (the rule set's)",
                                  parse_komi, [](Score komi) { return to_string(komi); }));
  table.push_back(
      switch_option("lenient", &Settings::lenient,
                    "let play accept repetition and suicide, to step through any record"));
  return table;
}

std::vector<Option> player_options() {
  return {
      level_option(),
      rank_option(),
      with_default(&Settings::profile, profile_option()),
      optional_option(
          "move-time", "SECONDS", &Settings::move_time, "thinking time a move (2 without a clock)",
          [](std::string_view value) { return Seconds{parse_real(value, "move-time", 0, 1e6)}; },
          [](Seconds time) { return fmt::format("{}", time.count()); }),
      count_option("playouts", &Settings::playouts, 1'000'000'000,
                   "exactly this many new visits a search"),
      player_option(),
      evaluator_option(),
      count_option("threads", &Settings::threads, 1024, "search threads (the cores, up to 8)"),
      with_default(&Settings::memory_megabytes,
                   {"memory",
                    "MB",
                    "the cap on the search tree",
                    {},
                    [](Settings& to, std::string_view value) {
                      to.memory_megabytes = parse_integer(value, "memory", 1, 1 << 20);
                    },
                    [](const Settings& from) { return std::to_string(from.memory_megabytes); }}),
      switch_option("ponder", &Settings::ponder, "think in the opponent's time"),
      with_default(&Settings::resign_below,
                   {"resign",
                    "P",
                    "resign below this win rate; 0 never resigns",
                    {},
                    [](Settings& to, std::string_view value) {
                      to.resign_below = parse_real(value, "resign", 0, 1);
                    },
                    [](const Settings& from) { return fmt::format("{}", from.resign_below); }}),
      {"seed",
       "N",
       "with a level, a rank, or --playouts and one thread, the same games on every run",
       {},
       set_seed,
       {},
       Section::engine,
       'r'},
      {"search",
       "NAME=X,...",
       "change constants of the search, to tune it by matches",
       {},
       [](Settings& to, std::string_view value) {
         with_changes({}, value);
         to.search_changes = value;
       },
       {}},
      kernel_option(),
  };
}

Option text_option(std::string_view name, char letter, Errand::Text text, std::string help) {
  const auto set = [text](Settings& to, std::string_view) { to.errand.text = text; };
  return {name, "", std::move(help), {}, set, {}, Section::engine, letter};
}

std::vector<Option> program_options() {
  return {
      switch_option("live-graphics", &Settings::live_graphics, "draw in GoGui while thinking"),
      at_start_only(switch_option("gogui-ruler", &Settings::gogui_ruler,
                                  "offer gogui-rules_*, so that GoGui can use us as its referee")),
      with_choices(kLogLevelNames.words,
                   {"log-level", "LEVEL", "one of " + join(kLogLevelNames.words, ", "), "info",
                    set_log_level}),
      {"log-file",
       "FILE",
       "append the log to this file (standard error)",
       {},
       [](Settings& to, std::string_view value) { to.log_file = to_path(value); },
       {}},
      with_choices(
          kClientNames.words,
          {"client", "", "with gnugo, keep GNU Go's habits where ours differ", "any", set_client}),
      // The command line reads the file itself, ahead of its other options.
      {"config",
       "FILE",
       "read options from lines of 'name = value'; the command line wins",
       {},
       [](Settings&, std::string_view) { throw InputError{"a config file cannot name another"}; },
       {}},
      text_option("help", 'h', Errand::Text::help, "show this text"),
      text_option("version", 'v', Errand::Text::version, "show the version"),
  };
}

}  // namespace

const std::vector<Option>& options() {
  static const std::vector<Option> table = [] {
    std::vector<Option> all;
    for (const auto rows :
         {game_options, player_options, program_options, review_options, gnugo_options}) {
      std::ranges::move(rows(), std::back_inserter(all));
    }
    return all;
  }();
  return table;
}

const Option& find_option(std::string_view name) {
  std::string wanted = lower_case(name);
  std::ranges::replace(wanted, '_', '-');
  const auto found = std::ranges::find(options(), wanted, &Option::name);
  if (found == options().end()) throw InputError{"unknown option " + quote(name)};
  return *found;
}

Color parse_color(std::string_view text, std::string_view what) {
  if (const std::optional<Color> color = to_color(text)) return *color;
  throw InputError{fmt::format("{} must be black or white, not {}", what, quote(text))};
}

}  // namespace ponnuki
