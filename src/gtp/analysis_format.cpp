#include "gtp/analysis_format.hpp"

#include <cmath>

#include "gtp/arguments.hpp"

namespace ponnuki::gtp {
namespace {

constexpr int kBillion = 1'000'000'000;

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
  const auto read = [&](const std::string& word) {
    return lower_case(word) == "pass" ? kPass : read_point(word, board);
  };
  PointMap<bool> listed{};
  for (const std::string& item : split(list, ",")) {
    if (lower_case(item) == "resign") continue;
    const std::size_t colon = item.find(':');
    const Point from = read(item.substr(0, colon));
    const Point to = colon == std::string::npos ? from : read(item.substr(colon + 1));
    for (const Point point : rectangle(from, to)) listed[point] = true;
  }
  Points points = board.size().points();
  points.push_back(kPass);
  std::erase_if(points, [&](Point point) { return !listed[point]; });
  return points;
}

int in_ten_thousandths(double rate) { return static_cast<int>(std::lround(rate * 10'000)); }

// A win rate that the move's true one very probably exceeds.
double lower_bound(const Candidate& candidate) {
  const double rate = candidate.win_rate;
  const double visits = std::max(candidate.visits, 1);
  return std::max(rate - 1.96 * std::sqrt((rate * (1 - rate) + 1 / visits) / visits), 0.0);
}

std::string format_candidate(const Analysis& analysis, int order, Dialect dialect) {
  const Candidate& candidate = analysis.candidates[order];
  const std::string figures =
      dialect == Dialect::leela
          ? fmt::format("winrate {} prior {} lcb {}", in_ten_thousandths(candidate.win_rate),
                        in_ten_thousandths(candidate.prior),
                        in_ten_thousandths(lower_bound(candidate)))
          : fmt::format(
                "winrate {0:.4f} scoreMean {1:.2f} scoreStdev {2:.2f} scoreLead {1:.2f} "
                "prior {3:.4f} lcb {4:.4f}",
                candidate.win_rate, candidate.lead.points(), analysis.lead_deviation,
                candidate.prior, lower_bound(candidate));
  return fmt::format("info move {} visits {} {} order {} pv {}", to_string(candidate.move),
                     candidate.visits, figures, order, to_string(candidate.variation));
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

std::string format_analysis(const Analysis& analysis, BoardSize size, Dialect dialect,
                            const AnalysisOptions& options) {
  std::vector<std::string> parts;
  int visits = 0;
  for (int order = 0; order < std::ssize(analysis.candidates); ++order) {
    visits += analysis.candidates[order].visits;
    const bool is_wanted = analysis.candidates[order].visits > 0 || order < options.least_moves;
    if (is_wanted && order < options.most_moves) {
      parts.push_back(format_candidate(analysis, order, dialect));
    }
  }
  if (options.with_root_info) {
    parts.push_back(
        fmt::format("rootInfo visits {0} winrate {1:.4f} scoreMean {2:.2f} scoreLead {2:.2f}",
                    visits, analysis.best().win_rate, analysis.best().lead.points()));
  }
  if (options.with_ownership) {
    parts.push_back("ownership " + join(size.points(), " ", [&](Point point) {
                      return fmt::format("{:.3f}", analysis.ownership.of(analysis.color, point));
                    }));
  }
  return join(parts, " ");
}

}  // namespace ponnuki::gtp
