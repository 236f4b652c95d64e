#include "settings/command_line.hpp"

#include "base/files.hpp"
#include "settings/arguments.hpp"
#include "settings/options.hpp"
#include "support/fixtures.hpp"

namespace ponnuki {
namespace {

Settings parse(std::string_view line) { return parse_command_line(split(line)); }

TEST_CASE("options set their values, and overrides apply in any order") {
  const Settings settings =
      parse("--ko simple --rules aga --size 9x13 --komi -3.5 --mode gtp --quiet --ponder");
  CHECK(to_string(settings.rules_or(kChinese)) == "aga, ko=simple");
  CHECK(settings.size == BoardSize{9, 13});
  CHECK(settings.komi == Score{-3.5});
  CHECK(settings.ponder);
}

TEST_CASE("any table gives its fallbacks, the last of several values, and the operands") {
  const std::vector<Option> table{
      {"games", "N", "how many", "100"}, {"engine", "COMMAND", "one of them"}, {"all", "", "list"}};
  const Arguments arguments{
      table, {"--engine", "a", "x.sgf", "", "--eng=b", "--all"}, Arguments::Abbreviations::allowed};
  CHECK(arguments.integer("games", 1, 100) == 100);
  CHECK(arguments.text("engine") == "b");
  CHECK(arguments.all("engine") == split("a b"));
  CHECK(arguments.has("all"));
  CHECK(arguments.operands() == split("x.sgf"));
  CHECK(has(option_help("", table), "how many (100)"));
}

TEST_CASE("a number is the whole of its text, and finite") {
  for (const char* text : {"0.5", "+.5", "5e-1", "00.50"}) CHECK(to_real(text) == 0.5);
  for (const char* text : {"", "+", "+-1", " 1", "1 ", "1,5", "0x1", "1e", "1e999", "inf", "nan"}) {
    CHECK_MESSAGE(!to_real(text), text);
  }
}

TEST_CASE("a bad option is named") {
  for (const auto& [line, message] : {std::pair{"--size 26", "size must be"},
                                      {"--komi nan", "komi must be"},
                                      {"--level 11", "from 1 to 10"},
                                      {"--rules chess", "choose from chinese"},
                                      {"--threads 0", "threads must be"},
                                      {"--search trsut=2", "choose from most-children"},
                                      {"--search trust", "NAME=NUMBER"},
                                      {"--search trust=-1", "trust must be"},
                                      {"--kernel abacus", "portable"},
                                      {"--play 5", "--play"},
                                      {"stray", "stray"},
                                      {"--move-time inf", "move-time"},
                                      {"--config no-such-file", "no-such-file"}}) {
    CHECK_THROWS_WITH(parse(line), doctest::Contains(message));
  }
}

Settings parse_as_gnugo(std::string_view line) { return parse_command_line(split(line), "gnugo"); }

TEST_CASE("GNU Go's letters, abbreviations and levels are taken under its name") {
  const Settings settings =
      parse_as_gnugo("--chinese --sil -r 5 --level 12 --gtp-version 2 game.sgf");
  CHECK(settings.rules == kChinese);
  CHECK(settings.seed == 5U);
  CHECK(settings.level == 10);
  CHECK(settings.errand.infile == "game.sgf");
  CHECK(parse("--level 12 --client gnugo").level == 10);
  CHECK(parse_as_gnugo("--level -1").level == 1);
  CHECK(parse_as_gnugo("-v").errand.text == Errand::Text::version);
  CHECK(parse_as_gnugo("--help debug").errand.text == Errand::Text::help);
}

TEST_CASE("GNU Go's other options get a warning, or a refusal with the reason") {
  for (const char* line : {"--break-chain-depth 3", "--break_chain-depth=3", "-D 9", "-M8", "-t",
                           "-d 0x01", "--autolevel"}) {
    const std::vector<std::string> warnings = parse_as_gnugo(line).errand.warnings;
    REQUIRE(warnings.size() == 1);
    CHECK(has(warnings.front(), "has no effect here"));
  }
  for (const auto& [line, reason] : {std::pair{"--mode ascii", "the mode must be gtp"},
                                     {"--gtp-version 1", "only version 2"},
                                     {"--gtp-listen 1234", "no network connection"},
                                     {"-l a.sgf --replay both", "--review"},
                                     {"-l a.sgf --decide-dragon D4", "dragon_status"},
                                     {"-b 10", "ponnuki-lab bench"},
                                     {"--orientation 3", "does not turn the board"},
                                     {"--printsgf a.sgf", "need a record"}}) {
    CHECK_THROWS_WITH(parse_as_gnugo(line), doctest::Contains(reason));
  }
}

TEST_CASE("a config file reads the same however it was typed or saved") {
  for (const std::string text :
       {"rules = japanese\nmove-time = 0.5\nponder = true\n",
        "RULES=Japanese\r\nMove_Time=0.5\r\nponder",
        "\xEF\xBB\xBF# mine\n\n  rules: \"japanese\" # why\r--move-time\t0.5\nponder yes\n"}) {
    Settings settings;
    apply_config(text, settings);
    CHECK(settings.rules->name == "japanese");
    CHECK(settings.move_time == Seconds{0.5});
    CHECK(settings.ponder);
  }
  Settings settings;
  CHECK_THROWS_WITH(apply_config("\nkomy = 5", settings), "line 2: unknown option 'komy'");
}

TEST_CASE("the command line wins over the config file") {
  const TemporaryFolder folder;
  const Settings settings =
      parse("--level 2 --config " + folder.write("config", "level = 5\nsize = 9"));
  CHECK(settings.level == 2);
  CHECK(settings.size == BoardSize::square(9));
}

TEST_CASE("each parameter shows the value that it is given, and goes back to its default") {
  for (const Option& option : options()) {
    if (!option.get) continue;
    Settings settings;
    const std::string initial = option.get(settings);
    std::vector<std::string> values = option.choices;
    if (values.empty()) values = {option.name == "ko-window" ? "5" : "1"};
    for (const std::string& value : values) {
      option.set(settings, value);
      CHECK_MESSAGE(option.get(settings) == value, option.name);
      option.set(settings, "default");
      CHECK_MESSAGE(option.get(settings) == initial, option.name);
    }
  }
}

TEST_CASE("the manual and the man page have every option") {
  const std::string manual = read_file(PONNUKI_SOURCE_DIR "/docs/options.md") +
                             read_file(PONNUKI_SOURCE_DIR "/docs/review.md");
  const std::string help = help_text();
  std::string page = read_file(PONNUKI_SOURCE_DIR "/packaging/ponnuki.6");
  std::erase(page, '\\');
  const auto names = [](const std::string& text, const std::string& flag) {
    return std::ranges::count(split(text, " \n\"`,;[]"), flag) > 0;
  };
  for (const Option& option : options()) {
    if (option.section == Section::unlisted) continue;
    const std::string flag = "--" + std::string{option.name};
    CHECK_MESSAGE(names(manual, flag), flag);
    CHECK_MESSAGE(names(help, flag), flag);
    CHECK_MESSAGE(names(page, flag), flag);
  }
}

}  // namespace
}  // namespace ponnuki
