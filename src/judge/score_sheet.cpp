#include "judge/score_sheet.hpp"

#include <fmt/core.h>

#include "rules/diagram.hpp"

namespace ponnuki {
namespace {

char marked_symbol(const Game& game, const Rules& rules, const Reckoning& reckoning, Point point) {
  const Cell cell = game.board()[point];
  switch (reckoning.status(point)) {
    case Status::dead:
      return cell == Cell::black ? 'x' : 'o';
    case Status::black_territory:
      return 'b';
    case Status::white_territory:
      return 'w';
    case Status::dame:
      return rules.scoring == Scoring::territory && reckoning.verdicts().must_fill[point] ? '*'
                                                                                          : '.';
    default:
      return symbol(cell);
  }
}

std::string table(const Reckoning& reckoning, const Rules& rules) {
  std::string text = fmt::format("{:24}{:>8}{:>8}\n", "", "Black", "White");
  const auto row = [&](std::string_view label, auto item, bool always) {
    const auto points = [&](Color color) {
      if constexpr (std::is_member_object_pointer_v<decltype(item)>) {
        return Score{reckoning.count().holdings[color].*item};
      } else {
        return (reckoning.*item)(color);
      }
    };
    const Score of_black = points(Color::black);
    const Score of_white = points(Color::white);
    if (!always && of_black == Score{} && of_white == Score{}) return;
    text += fmt::format("{:24}{:>8}{:>8}\n", label, to_string(of_black), to_string(of_white));
  };
  const bool by_territory = rules.scoring == Scoring::territory;
  row("Stones on the board", &Holdings::stones, !by_territory);
  row("Territory", &Holdings::territory, rules.scoring != Scoring::stones);
  row("Expected points", &Reckoning::expected_points, false);
  row("Prisoners captured", &Holdings::captured, by_territory);
  row("Prisoners left dead", &Holdings::dead_prisoners, by_territory);
  row("Pass stones", &Holdings::pass_stones, by_territory && rules.pass_stones);
  row("Komi", &Holdings::komi, true);
  row("Handicap compensation", &Holdings::handicap_bonus, false);
  row("Total", &Reckoning::total, true);
  return text;
}

std::string remarks(const Game& game, const Reckoning& reckoning) {
  Points seki = game.size().points();
  std::erase_if(seki, [&](Point point) { return reckoning.status(point) != Status::seki; });
  const Count& count = reckoning.count();
  const auto neutral_points = std::ranges::count_if(
      game.size().points(), [&](Point point) { return count.neutral[point]; });
  std::string text;
  if (!seki.empty()) text += fmt::format("Alive in seki: {}.\n", to_string(seki));
  if (count.ignored_seki_eyes > 0) {
    text += fmt::format("Eye points in seki, which do not count: {}.\n", count.ignored_seki_eyes);
  }
  if (count.filled_points > 0) {
    text += fmt::format("Points (*) that must be filled once the neutral points are: {}.\n",
                        count.filled_points);
  }
  if (game.rules().scoring == Scoring::stones) {
    return text + fmt::format("Only stones count, so these empty points are nobody's: {}.\n",
                              neutral_points);
  }
  return text +
         fmt::format("Points still open or neutral, which count for nobody: {}.\n", neutral_points);
}

// With pass stones both counts agree, provided that the players took turns.
std::string second_count(const Game& game, Rules rules, const Reckoning& reckoning) {
  const bool was_territory = rules.scoring == Scoring::territory;
  rules.scoring = was_territory ? Scoring::area : Scoring::territory;
  Game recounted = game;
  recounted.set_komi(game.komi());
  recounted.set_rules(rules);
  const Reckoning other{recounted, reckoning.verdicts(), reckoning.forecast()};
  std::string text =
      fmt::format("Counted by {}:\n{}", kScoringNames[rules.scoring], table(other, rules));
  const std::string result = to_string(other.result());
  if (other.black_lead() == reckoning.black_lead()) {
    return text + fmt::format("Both counts agree: {}.\n", result);
  }
  return text + fmt::format("This gives {}, because the players did not have equally many turns.\n",
                            result);
}

}  // namespace

std::string score_sheet(const Game& game, const Reckoning& reckoning) {
  const Rules& rules = game.rules();
  std::string text = draw_board(
      game.size(), [&](Point point) { return marked_symbol(game, rules, reckoning, point); });
  text += "\nX, O: living stones. x, o: dead stones. b, w: Black's and White's points.\n";
  text += fmt::format("Rules: {} ({} scoring).\n", to_string(rules), kScoringNames[rules.scoring]);
  text += table(reckoning, rules) + remarks(game, reckoning);
  if (rules.pass_stones && rules.scoring != Scoring::stones) {
    text += second_count(game, rules, reckoning);
  }
  text += fmt::format("{}: {} ({}).",
                      reckoning.is_exact() ? "Result" : "Estimate, as the game is not finished",
                      describe(reckoning.result()), to_string(reckoning.result()));
  if (const std::optional<Result> ending = game.uncounted_result()) {
    text += fmt::format("\nThe game ended without a count. {}.", describe(*ending));
  }
  return text;
}

}  // namespace ponnuki
