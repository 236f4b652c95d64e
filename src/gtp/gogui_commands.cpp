// GoGui's analyze window.

#include "gtp/arguments.hpp"
#include "gtp/commands.hpp"
#include "gtp/gogui_graphics.hpp"

namespace ponnuki::gtp {
namespace {

constexpr std::string_view kAnalyzeCommands =
    "param/Rules, Level and Time/ponnuki-param\n"
    "string/Hint/ponnuki-hint %m\n"
    "string/Review Game/ponnuki-review\n"
    "string/Save Review/ponnuki-review %w\n"
    "dboard/Ownership/ponnuki-ownership\n"
    "gfx/Best Moves/ponnuki-best_moves %m\n"
    "gfx/Main Variation/ponnuki-variation %m\n"
    "gfx/Priors/ponnuki-priors %m\n"
    "gfx/Group Status/ponnuki-group_status\n"
    "string/Life and Death/ponnuki-solve %m %p\n"
    "string/Solve Problem/ponnuki-solve %m\n"
    "gfx/Mark Group Dead or Alive/ponnuki-toggle_mark %p\n"
    "plist/Legal Moves/all_legal %m\n"
    "string/Explain Move/ponnuki-explain_move %m %p\n"
    "string/Estimate Black's Rank/ponnuki-estimate_rank b\n"
    "string/Estimate White's Rank/ponnuki-estimate_rank w\n"
    "string/Explain Score/ponnuki-explain_score\n"
    "string/Final Score/final_score";

// Rows from the top, from -1 for White to 1 for Black.
std::string ownership(Engine& engine, const Call& /*call*/) {
  const BoardSize size = engine.game().size();
  const Ownership& owners = engine.judgement().evidence().ownership;
  std::string text;
  for (const Point point : size.points()) {
    text +=
        fmt::format("{}{:.2f}", point.column() == 0 ? '\n' : ' ', owners.of(Color::black, point));
  }
  return text;
}

template <std::string (*Draw)(const Analysis&)>
std::string search_and_draw(Engine& engine, const Call& call) {
  return Draw(engine.analyse(request_for(engine, call)));
}

std::string priors(Engine& engine, const Call& call) {
  Request request = request_for(engine, call);
  request.effort = Request::Effort::priors_only;
  return draw_priors(engine.analyse(request));
}

std::string group_status(Engine& engine, const Call& /*call*/) {
  return draw_status(engine.game().board(), engine.reckoning(),
                     engine.judgement().evidence().unsettled);
}

std::string toggle_mark(Engine& engine, const Call& call) {
  const Point point = read_stone(call.words[0], engine.game().board());
  engine.mark({point, engine.reckoning().status(point) != Status::dead});
  return group_status(engine, call);
}

std::string window_title(Engine& engine, const Call& /*call*/) {
  std::string strength;
  if (const std::optional<int> level = engine.settings().level) {
    strength = fmt::format(" level {}", *level);
  } else if (const std::optional<Rank> rank = engine.rank()) {
    strength = ' ' + to_string(*rank);
  }
  return fmt::format("Ponnuki{}, {} rules", strength, engine.game().rules().name);
}

}  // namespace

void add_gogui_commands(Dispatcher& dispatcher, Engine& engine) {
  dispatcher.add("gogui-analyze_commands",
                 [](const Call&) { return std::string{kAnalyzeCommands}; });
  dispatcher.add("gogui-interrupt", [](const Call&) { return ""; });
  Family family{dispatcher, engine};
  family.add("gogui-title", window_title);
  family.add("ponnuki-ownership", ownership);
  family.add("ponnuki-best_moves [COLOR]", search_and_draw<draw_best_moves>);
  family.add("ponnuki-variation [COLOR]", search_and_draw<draw_variation>);
  family.add("ponnuki-priors [COLOR]", priors);
  family.add("ponnuki-group_status", group_status);
  family.add("ponnuki-toggle_mark VERTEX", toggle_mark);
}

}  // namespace ponnuki::gtp
