#include "report/page.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include "base/embed.hpp"
#include "coach/wording.hpp"
#include "report/page_nodes.hpp"
#include "report/stored_review.hpp"
#include "rules/handicap.hpp"

namespace ponnuki {

PONNUKI_EMBED(kMarkupBegin, kMarkupEnd, PONNUKI_PAGE_FOLDER "/review.html");
PONNUKI_EMBED(kStyleBegin, kStyleEnd, PONNUKI_PAGE_FOLDER "/review.css");
PONNUKI_EMBED(kBoardBegin, kBoardEnd, PONNUKI_PAGE_FOLDER "/board.js");
PONNUKI_EMBED(kChartsBegin, kChartsEnd, PONNUKI_PAGE_FOLDER "/charts.js");
PONNUKI_EMBED(kGameBegin, kGameEnd, PONNUKI_PAGE_FOLDER "/game.js");
PONNUKI_EMBED(kViewerBegin, kViewerEnd, PONNUKI_PAGE_FOLDER "/viewer.js");
PONNUKI_EMBED(kLessonsBegin, kLessonsEnd, PONNUKI_PAGE_FOLDER "/lessons.js");
PONNUKI_EMBED(kOverviewBegin, kOverviewEnd, PONNUKI_PAGE_FOLDER "/overview.js");
PONNUKI_EMBED(kMainBegin, kMainEnd, PONNUKI_PAGE_FOLDER "/main.js");

namespace {

using nlohmann::json;

constexpr std::string_view kEntriesTag = R"(<script id="entries" type="application/json">)";

// Without a '<', so that no text of a record can be taken for part of the page.
std::string as_entry(const json& data) {
  return boost::replace_all_copy(data.dump(-1, ' ', true, json::error_handler_t::replace), "<",
                                 "\\u003c");
}

json rank_data(const std::optional<RankEstimate>& rank) {
  if (!rank) return nullptr;
  return {{"words", to_string(rank)},
          {"steps", {rank->lowest().steps(), rank->rank().steps(), rank->highest().steps()}}};
}

// In all, and then by stage.
json losses_data(const StagedLosses& losses) {
  json data = json::array();
  for (const Losses& part : {losses.all, losses.stages[0], losses.stages[1], losses.stages[2]}) {
    data.push_back(part.moves == 0 ? json{} : json(part.per_move().points()));
  }
  return data;
}

json lesson_words(const Review& review, const Lesson& lesson) {
  const MoveReview& move = review.moves[lesson.move];
  json words{{"question", question_for(move)}, {"verdicts", json::array()}};
  if (const Habit* habit = habit_in(move.critique)) {
    words["habit"] = habit->title;
    words["advice"] = habit->advice;
  }
  for (const Attempt& attempt : lesson.exercise.attempts) {
    words["verdicts"].push_back(verdict_on(review, attempt));
  }
  return words;
}

json player_data(const ReviewedGame& game, Color color, const TextReader& text) {
  const Review& review = game.review.value();
  json data{
      {"color", title(color)}, {"name", text.player(game.tree, color)}, {"lessons", json::array()}};
  if (!review.has_judged(color)) return data;
  StagedLosses losses;
  losses.add(review, color);
  data["tally"] = tally_of(review, color);
  data["order"] = order_of_lessons(review, color);
  data["rank"] = rank_data(review.players[color].evidence.estimate());
  data["losses"] = losses_data(losses);
  for (const Lesson& lesson : review.players[color].lessons) {
    data["lessons"].push_back(lesson_words(review, lesson));
  }
  return data;
}

}  // namespace

PageFrame page_frame() {
  const std::string_view scripts[]{{kBoardBegin, kBoardEnd},     {kChartsBegin, kChartsEnd},
                                   {kGameBegin, kGameEnd},       {kViewerBegin, kViewerEnd},
                                   {kLessonsBegin, kLessonsEnd}, {kOverviewBegin, kOverviewEnd},
                                   {kMainBegin, kMainEnd}};
  std::string page{kMarkupBegin, kMarkupEnd};
  boost::replace_first(page, "/*style*/", std::string_view{kStyleBegin, kStyleEnd});
  boost::replace_first(page, "/*script*/", join(scripts, "\n"));
  const std::size_t entries = page.find(kEntriesTag) + kEntriesTag.size();
  return {page.substr(0, entries) + '[', ",", ']' + page.substr(entries)};
}

std::string game_entry(const ReviewedGame& game, const TextReader& text) {
  const Review& review = game.review.value();
  const BoardSize size = review.game.size();
  json nodes = page_nodes(game, text);
  for (const MoveReview& move : review.moves) {
    if (!move.is_mistake() && !move.achievement) continue;
    json& node = nodes[move.number];
    node["note"] = comment_on(review, move);
    node["verdict"] =
        move.achievement ? "good" : (move.critique.loss >= kBadLoss ? "bad" : "doubtful");
    if (move.is_mistake()) node["main"] = &move.critique.main() - move.critique.findings.data();
  }
  const std::string result = result_of(review);
  const std::string recorded = text.fact(game.tree, "RE");
  return as_entry(
      {{"number", game.number},
       {"name", game.name},
       {"columns", size.columns},
       {"rows", size.rows},
       {"stars", to_string(star_points(size))},
       {"conditions", conditions_of(review)},
       {"event", text.fact(game.tree, "EV")},
       {"title", text.fact(game.tree, "GN")},
       {"date", text.fact(game.tree, "DT")},
       {"about", text.fact(game.tree, "GC")},
       {"result", result.empty() && !recorded.empty() ? "Result: " + recorded : result},
       {"players", {player_data(game, Color::black, text), player_data(game, Color::white, text)}},
       {"nodes", std::move(nodes)},
       {"review", stored(review)}});
}

std::string skipped_entry(std::string_view name, std::string_view cause) {
  return as_entry({{"skipped", name}, {"cause", cause}});
}

std::string pupil_entry(std::string_view name, const Progress& progress) {
  json habits = json::array();
  for (const auto& [habit, examples, loss] : progress.habits()) {
    json& data = habits.emplace_back(
        json{{"title", habit->title}, {"advice", habit->advice}, {"loss", loss.points()}});
    for (const Progress::Example& example : examples) {
      data["examples"].push_back({example.game, example.move});
    }
  }
  return as_entry({{"pupil", name},
                   {"rank", rank_data(progress.rank())},
                   {"losses", losses_data(progress.losses())},
                   {"habits", std::move(habits)}});
}

bool is_review_page(std::string_view bytes) {
  const std::string_view markup{kMarkupBegin, kMarkupEnd};
  return bytes.starts_with(markup.substr(0, markup.find("/*style*/")));
}

std::multimap<std::string, std::string> reviews_in_page(std::string_view bytes) try {
  bytes.remove_prefix(std::min(bytes.find(kEntriesTag), bytes.size()));
  bytes = bytes.substr(kEntriesTag.size());
  std::multimap<std::string, std::string> reviews;
  for (const json& entry : json::parse(bytes.substr(0, bytes.find('<')))) {
    if (entry.contains("review")) {
      reviews.emplace(entry["review"].at("key").get<std::string>(), entry["review"].dump());
    }
  }
  return reviews;
} catch (const std::exception&) {
  return {};
}

}  // namespace ponnuki
