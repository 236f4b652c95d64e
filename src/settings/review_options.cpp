#include "settings/review_options.hpp"

#include "base/files.hpp"
#include "settings/options.hpp"

namespace ponnuki {
namespace {

Option review_option(std::string_view name, std::string_view value_name, std::string help,
                     void (*set)(Errand&, std::string_view)) {
  const auto set_errand = [set](Settings& to, std::string_view value) { set(to.errand, value); };
  return {name, value_name, std::move(help), {}, set_errand, {}, Section::review};
}

// "50-120", "50-", "-120" or "50".
void set_moves(Errand& to, std::string_view value) {
  const std::size_t dash = value.find('-');
  const std::string_view first = trim(value.substr(0, dash));
  const std::string_view last =
      dash == std::string_view::npos ? first : trim(value.substr(dash + 1));
  const Errand whole;
  const auto number = [](std::string_view text, int unless_given) {
    return text.empty() ? unless_given : to_integer(text).value_or(0);
  };
  const std::int64_t from = number(first, whole.first_move);
  const std::int64_t until = number(last, whole.last_move);
  if (from < 1 || until < from || until > whole.last_move || (first.empty() && last.empty())) {
    throw InputError{"moves must be a range such as 50-120, not " + quote(value)};
  }
  to.first_move = static_cast<int>(from);
  to.last_move = static_cast<int>(until);
}

}  // namespace

std::vector<Option> review_options() {
  return {
      review_option(
          "review", "", "write an annotated copy of each record, and sum it up",
          [](Errand& to, std::string_view value) { to.reviews = parse_switch(value, "review"); }),
      review_option("output", "FILE",
                    "the copy (GAME-review.sgf); one page if it ends in .html; else a folder for "
                    "several records",
                    [](Errand& to, std::string_view value) { to.output = to_path(value); }),
      review_option("player-color", "black|white", "review only this side's moves",
                    [](Errand& to, std::string_view value) {
                      to.player_color = parse_color(value, "player-color");
                    }),
      review_option("pupil", "NAME",
                    "review this player's side of each game, and show their progress on the page",
                    [](Errand& to, std::string_view value) {
                      to.pupil = trim(value);
                      if (to.pupil.empty()) throw InputError{"pupil must be a name"};
                    }),
      review_option("moves", "FIRST-LAST", "review only these moves", set_moves),
      review_option("problems", "FILE", "also write the lessons as problems, in SGF",
                    [](Errand& to, std::string_view value) { to.problems = to_path(value); }),
      review_option("analyser", "COMMAND",
                    "take the figures from this engine, which must know kata-analyze",
                    [](Errand& to, std::string_view value) { to.analyser = trim(value); }),
      review_option("encoding", "NAME",
                    "of the record's text, for the page and the summary (its CA, or UTF-8)",
                    [](Errand& to, std::string_view value) {
                      to.encoding = value;
                      if (!is_known_encoding(to.encoding)) {
                        throw InputError{"unknown encoding " + quote(value)};
                      }
                    }),
      review_option("handicap", "N", "the stones that count as a handicap (the record's)",
                    [](Errand& to, std::string_view value) {
                      to.handicap = parse_integer(value, "handicap", 0, kMaxArea);
                    }),
  };
}

}  // namespace ponnuki
