#include "coach/page.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include "base/embed.hpp"
#include "coach/annotation.hpp"
#include "coach/wording.hpp"
#include "records/game_facts.hpp"
#include "rules/handicap.hpp"

namespace ponnuki {

PONNUKI_EMBED(kMarkupBegin, kMarkupEnd, PONNUKI_PAGE_FOLDER "/review.html");
PONNUKI_EMBED(kStyleBegin, kStyleEnd, PONNUKI_PAGE_FOLDER "/review.css");
PONNUKI_EMBED(kScriptBegin, kScriptEnd, PONNUKI_PAGE_FOLDER "/review.js");

namespace {

using nlohmann::json;

json names_of(const Points& points) {
  json names = json::array();
  for (const Point point : points) names.push_back(to_string(point));
  return names;
}

// One letter for each point, in reading order.
std::string letters_of(const Board& board) {
  std::string letters;
  for (const Point point : board.size().points()) {
    letters += is_stone(board[point]) ? initial(color_of(board[point])) : '.';
  }
  return letters;
}

class GamePage {
 public:
  GamePage(const ReviewedGame& game, const std::string& encoding, const Log& log)
      : tree_{game.tree}, review_{*game.review}, encoding_{encoding}, log_{log} {
    remove_annotations(tree_);
    line_ = tree_.main_line();
  }

  json run() const {
    const BoardSize size = review_.game.size();
    json game{{"columns", size.columns},
              {"rows", size.rows},
              {"stars", names_of(star_points(size))},
              {"conditions", summary_of(review_).front()},
              {"event", fact("EV")},
              {"date", fact("DT")},
              {"result", fact("RE")},
              {"comment", comment(0)},
              {"players", {player(Color::black), player(Color::white)}},
              {"moves", json::array()}};
    Board board{size};
    auto next = review_.moves.begin();
    for (const Step& step : review_.game.steps()) {
      for (const auto& [point, cell] : step.setup) board.set(point, cell);
      if (!game.contains("start")) game["start"] = letters_of(board);
      if (!step.move) continue;
      json& move = game["moves"].emplace_back(described(*next++));
      if (move.contains("note")) move["before"] = letters_of(board);
      if (!step.move->point.is_pass()) board.play(*step.move);
      move["after"] = letters_of(board);
    }
    return game;
  }

 private:
  std::string fact(std::string_view name) const {
    const sgf::Property* property = sgf::find_fact(tree_, name);
    return property == nullptr ? "" : text_of(property->values.front(), tree_, encoding_, log_);
  }

  std::string comment(int depth) const {
    return text_of(tree_[line_[depth]].value("C"), tree_, encoding_, log_);
  }

  json player(Color color) const {
    const bool is_judged = !review_.moves.empty() && review_.only.value_or(color) == color;
    return {{"color", title(color)},
            {"name", fact(color == Color::black ? "PB" : "PW")},
            {"tally", is_judged ? tally_of(review_, color) : ""},
            {"lessons", review_.lessons[color]}};
  }

  json described(const MoveReview& move) const {
    json fields{{"number", move.number},
                {"color", title(move.move.color)},
                {"point", to_string(move.move.point)},
                {"lead", move.black_lead.points()},
                {"comment", comment(move.depth)}};
    if (!move.is_mistake() && !move.is_good) return fields;
    fields["verdict"] = move.is_good ? "good" : (move.loss >= kBadLoss ? "bad" : "doubtful");
    fields["note"] = comment_on(move, review_.game.size());
    if (move.is_mistake()) fields["better"] = to_string(move.better.front());
    if (move.remark || move.stake) {
      fields["stones"] = names_of(move.remark ? move.remark->stones : move.stake->stones);
    }
    return fields;
  }

  sgf::Tree tree_;
  std::vector<sgf::NodeId> line_;
  const Review& review_;
  const std::string& encoding_;
  const Log& log_;
};

}  // namespace

PageFrame page_frame() {
  constexpr std::string_view kGames = "/*games*/";
  std::string page{kMarkupBegin, kMarkupEnd};
  boost::replace_first(page, "/*style*/", std::string_view{kStyleBegin, kStyleEnd});
  boost::replace_first(page, "/*script*/", std::string_view{kScriptBegin, kScriptEnd});
  const std::size_t games = page.find(kGames);
  return {page.substr(0, games) + '[', ",", ']' + page.substr(games + kGames.size())};
}

std::string page_entry(const ReviewedGame& game, const std::string& encoding, const Log& log) {
  bool has_warned = false;
  const Log once{[&](LogLevel, const std::string& text) {
    if (!std::exchange(has_warned, true)) log.warning("{}", text);
  }};
  const json data = GamePage{game, encoding, once}.run();
  // Without a '<', so that no text of a record can be taken for part of the page.
  return boost::replace_all_copy(data.dump(-1, ' ', true, json::error_handler_t::replace), "<",
                                 "\\u003c");
}

bool is_review_page(std::string_view bytes) {
  const std::string_view markup{kMarkupBegin, kMarkupEnd};
  return bytes.starts_with(markup.substr(0, markup.find("/*style*/")));
}

}  // namespace ponnuki
