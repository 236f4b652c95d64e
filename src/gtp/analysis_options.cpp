#include "gtp/analysis_options.hpp"

#include "gtp/arguments.hpp"

namespace ponnuki::gtp {
namespace {

// Switches for figures that only a neural network has. They are accepted and ignored.
constexpr std::string_view kIgnoredSwitches[]{"ownershipstdev", "movesownership",
                                              "pvvisits",       "movesownershipstdev",
                                              "pvedgevisits",   "noresultvalue"};

Seconds read_interval(std::string_view word) {
  const int centiseconds = parse_integer(word, "the interval", 0, kBillion);
  return Seconds{std::max(centiseconds, 1) / 100.0};
}

// "D4,Q16,pass", where "A1:C3" stands for a rectangle.
Points read_vertex_list(std::string_view list, const Board& board) {
  PointMap<bool> listed{};
  for (const std::string& item : split(list, ",")) {
    const std::string word = lower_case(item);
    listed[kPass] |= word == "pass";
    if (word == "pass" || word == "resign") continue;
    const std::size_t colon = item.find(':');
    const Point from = read_point(item.substr(0, colon), board);
    const Point to = colon == std::string::npos ? from : read_point(item.substr(colon + 1), board);
    for (const Point point : rectangle(from, to)) listed[point] = true;
  }
  Points points = board.size().points();
  points.push_back(kPass);
  std::erase_if(points, [&](Point point) { return !listed[point]; });
  return points;
}

}  // namespace

AnalysisOptions read_analysis_options(std::span<const std::string> words, const Game& game) {
  AnalysisOptions options;
  const auto take = [&](std::string_view after) -> const std::string& {
    if (words.empty()) throw InputError{"syntax error: a value is missing after " + quote(after)};
    const std::string& word = words.front();
    words = words.subspan(1);
    return word;
  };
  options.request.color =
      !words.empty() && to_color(words[0]) ? read_color(take("")) : game.to_move();
  if (!words.empty() && to_real(words[0])) options.interval = read_interval(take(""));

  while (!words.empty()) {
    const std::string key = lower_case(take(""));
    if (key == "interval") {
      options.interval = read_interval(take(key));
    } else if (key == "minmoves") {
      options.least_moves = std::max(parse_integer(take(key), key, 0, kBillion), 1);
    } else if (key == "maxmoves") {
      options.most_moves = std::max(parse_integer(take(key), key, 0, kBillion), 1);
    } else if (key == "ownership") {
      options.with_ownership = parse_switch(take(key), key);
    } else if (key == "rootinfo") {
      options.with_root_info = parse_switch(take(key), key);
    } else if (key == "avoid" || key == "allow") {
      options.request.restrictions.push_back(
          {key == "avoid" ? Restriction::Kind::avoid : Restriction::Kind::allow,
           read_color(take(key)), read_vertex_list(take(key), game.board()),
           parse_integer(take(key), "the depth", 1, kBillion)});
    } else if (std::ranges::count(kIgnoredSwitches, key) > 0) {
      parse_switch(take(key), key);
    } else {
      syntax_error("a colour, an interval, or a key such as avoid or ownership", key);
    }
  }
  return options;
}

}  // namespace ponnuki::gtp
