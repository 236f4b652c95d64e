#include "settings/gnugo_options.hpp"

#include <fmt/core.h>

#include "base/files.hpp"
#include "base/text.hpp"

namespace ponnuki {
namespace {

using Setter = decltype(Option::set);

// In these lists, a name is followed by ",L" if it has the letter L, and by "=" if it takes a
// value.
constexpr std::string_view kTuningOptions =
    "autolevel min-level= max-level= cache-size,M= mirror mirror-limit= allpats,a "
    "with-break-in without-break-in cosmic-gnugo no-cosmic-gnugo large-scale no-large-scale "
    "nofusekidb nofuseki nojosekidb monte-carlo mc-games-per-level= mc-patterns= mc-load-patterns= "
    "alternate-connections experimental-connections standard-connections experimental-owl-ext "
    "experimental-semeai standard-semeai depth,D= backfill-depth,B= backfill2-depth= "
    "fourlib-depth,F= ko-depth,K= branch-depth= break-chain-depth= break_chain-depth= "
    "superstring-depth= aa-depth= owl-distrust= owl-branch= owl-reading= owl-node-limit= "
    "semeai-node-limit=";

constexpr std::string_view kTracingOptions =
    "trace,t debug,d= debug-influence= worms,w moyo,m= printboard,T printeyes,E statistics,S "
    "profile-patterns showtime showscore output-flags,O=";

constexpr std::pair<std::string_view, std::string_view> kRefusedOptions[]{
    {"gtp-connect= gtp-listen=",
     "Ponnuki opens no network connection; join its standard streams to one, as socat does"},
    {"replay=", "--review compares a record's moves with Ponnuki's"},
    {"benchmark,b=", "ponnuki-lab bench measures the speed"},
    {"decide-string=", "ask by GTP, with attack and defend"},
    {"decide-connection=", "ask by GTP, with connect and disconnect"},
    {"decide-dragon= decide-owl= decide-position", "ask by GTP, with dragon_status"},
    {"decide-semeai= decide-tactical-semeai=", "ask by GTP, with analyze_semeai"},
    {"limit-search=", "ask by GTP, with restricted_genmove"},
    {"decide-dragon-data= decide-eye= decide-combination decide-surrounded= decide-oracle oracle "
     "metamachine options debug-flags print-levels mc-list-patterns",
     "it concerns parts of GNU Go that Ponnuki does not have"},
};

Option listed(std::string_view name, char letter, std::string_view value_name, std::string help,
              Setter set) {
  return {name, value_name, std::move(help), {}, std::move(set), {}, Section::gnugo, letter};
}

Option unlisted(std::string_view spelling, Setter set) {
  const std::size_t end = std::min(spelling.find_first_of(",="), spelling.size());
  const char letter = spelling.substr(end).starts_with(',') ? spelling[end + 1] : '\0';
  return {spelling.substr(0, end),
          spelling.ends_with('=') ? "X" : "",
          "",
          {},
          std::move(set),
          {},
          Section::unlisted,
          letter};
}

// `react` is given the option's name.
template <typename React>
void add_each(std::vector<Option>& table, std::string_view spellings, React react) {
  while (!spellings.empty()) {
    const std::string_view spelling = spellings.substr(0, spellings.find(' '));
    spellings = trim(spellings.substr(spelling.size()));
    Option& option = table.emplace_back(unlisted(spelling, {}));
    option.set = [name = option.name, react](Settings& to, std::string_view) { react(to, name); };
  }
}

Option flag(std::string_view name, std::string help, std::function<void(Settings&)> apply) {
  return listed(name, 0, "", std::move(help),
                [name, apply = std::move(apply)](Settings& to, std::string_view value) {
                  if (parse_switch(value, name)) apply(to);
                });
}

Option shorthand(std::string_view name, std::string_view ours, std::string_view value) {
  return flag(name, fmt::format("--{} {}", ours, value),
              [=](Settings& to) { find_option(ours).set(to, value); });
}

Setter errand_file(std::filesystem::path Errand::*member) {
  return [member](Settings& to, std::string_view value) { to.errand.*member = to_path(value); };
}

Option time_option(std::string_view name, Seconds Errand::*member, std::string help) {
  return listed(name, 0, "SECONDS", std::move(help), [=](Settings& to, std::string_view value) {
    to.errand.*member = Seconds{parse_real(value, name, 0, 1e10)};
  });
}

// An option of which only one value is supported.
Setter only(std::string_view supported, std::string_view reason) {
  return [=](Settings&, std::string_view value) {
    if (lower_case(value) != supported) {
      throw InputError{fmt::format("{}, not {}", reason, quote(value))};
    }
  };
}

std::vector<Option> working_options() {
  const auto play_out = [](Settings& to) { to.plays_out = true; };
  const Setter upright = only("0", "Ponnuki does not turn the board: the orientation must be 0");
  return {
      listed("mode", 0, "gtp", "there is no other mode",
             [](Settings& to, std::string_view value) {
               only("gtp", "Ponnuki has no text board or modem protocol: the mode must be gtp")(
                   to, value);
               to.errand.insists_on_gtp = true;
             }),
      shorthand("chinese-rules", "rules", "chinese"),
      shorthand("japanese-rules", "rules", "japanese"),
      listed("boardsize", 0, "N", "--size",
             [](Settings& to, std::string_view value) { find_option("size").set(to, value); }),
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
      time_option("clock", &Errand::main_time, "the main time, until a command sets the clock"),
      time_option("byo-time", &Errand::overtime, "a period of overtime"),
      listed("byo-period", 0, "STONES", "the stones to play in it (1)",
             [](Settings& to, std::string_view value) {
               to.errand.overtime_stones = parse_integer(value, "byo-period", 0, 1'000'000);
             }),
      listed("infile", 'l', "FILE",
             "load this record at the start; as gnugo without --mode, play one move and exit",
             errand_file(&Errand::infile)),
      listed("until", 'L', "MOVE", "up to this move, given by its number or its point",
             [](Settings& to, std::string_view value) { to.errand.until = value; }),
      listed("color", 0, "black|white", "who plays that one move (the side to move)",
             [](Settings& to, std::string_view value) {
               to.errand.mover = parse_color(value, "color");
             }),
      listed("score", 0, "estimate|finish|aftermath",
             "print that record's result; the last two play it out first",
             [](Settings& to, std::string_view value) {
               constexpr Names<Errand::Scorer, 4> kNames{"estimate", "finish", "aftermath", "last"};
               to.errand.score = kNames.parse(value, "score");
             }),
      listed("printsgf", 0, "FILE", "save that record's position as a diagram, and exit",
             errand_file(&Errand::diagram_file)),
      listed("outfile", 'o', "FILE", "keep the game saved in this file; with --review, --output",
             errand_file(&Errand::outfile)),
      listed("gtp-input", 0, "FILE", "read the commands from this file",
             errand_file(&Errand::gtp_input)),
      listed("gtp-dump-commands", 0, "FILE", "append the commands to this file",
             errand_file(&Errand::gtp_dump)),
      flag("quiet", "no effect, since nothing but replies is printed; see --log-level",
           [](Settings&) {}),
      flag("silent", "the same", [](Settings&) {}),
      unlisted("copyright",
               [](Settings& to, std::string_view) { to.errand.text = Errand::Text::copyright; }),
      unlisted("gtp-version=", only("2", "Ponnuki speaks only version 2 of GTP")),
      unlisted("gtp-initial-orientation=", upright),
      unlisted("orientation=", upright),
  };
}

}  // namespace

std::vector<Option> gnugo_options() {
  std::vector<Option> table = working_options();
  const auto warn = [](std::string_view verb) {
    return [verb](Settings& to, std::string_view name) {
      to.errand.warnings.push_back(
          fmt::format("--{} {} GNU Go's own search, and has no effect here", name, verb));
    };
  };
  add_each(table, kTuningOptions, warn("tunes"));
  add_each(table, kTracingOptions, warn("traces"));
  for (const auto& refused : kRefusedOptions) {
    add_each(table, refused.first, [reason = refused.second](Settings&, std::string_view name) {
      throw InputError{fmt::format("--{} is not supported: {}", name, reason)};
    });
  }
  return table;
}

}  // namespace ponnuki
