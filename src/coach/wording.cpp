#include "coach/wording.hpp"

#include <fmt/core.h>

#include <cmath>

namespace ponnuki {
namespace {

std::string counted(std::ptrdiff_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count == 0 ? "no" : std::to_string(count), noun,
                     count == 1 ? "" : "s");
}

// With no remark, only what the figures show.
std::string by_the_figures(const MoveReview& move, BoardSize size) {
  constexpr int kElsewhere = 4;
  const Point better = move.better.front();
  if (better.is_pass()) return "Nothing was left to gain, so it was time to pass.";
  const std::string point = to_string(better);
  if (move.move.point.is_pass()) {
    return fmt::format(
        "It is too early to pass: there were still points to be had {}, starting at {}.",
        place_name(size, better), point);
  }
  if (move.stake) {
    const auto& [color, stones] = *move.stake;
    return fmt::format(
        "{} was better: by Ponnuki's estimate, {} can be {} after it, but not after {}.", point,
        stones_phrase(stones, color), color == move.move.color ? "kept" : "taken",
        to_string(move.move.point));
  }
  const std::optional<Point> place = move.place_of_loss;
  if (!place) return fmt::format("{} was better.", point);
  if (king_moves(*place, better) < kElsewhere &&
      king_moves(move.move.point, better) >= kElsewhere) {
    return fmt::format("More was at stake {}, where {} was the move.", place_name(size, better),
                       point);
  }
  return fmt::format("{} was better, and gets more {}.", point, place_name(size, *place));
}

// Never rounded up to the next verdict.
int points_lost(const MoveReview& move) {
  const double points = std::round(move.loss.points());
  return static_cast<int>(move.loss < kBadLoss ? std::min(points, kBadLoss.points() - 1) : points);
}

}  // namespace

std::string comment_on(const MoveReview& move, BoardSize size) {
  const Color color = move.move.color;
  const std::string subject = fmt::format("{}'s {}", title(color), to_string(move.move.point));
  if (move.is_good) {
    return subject + " is a good move" +
           (move.remark ? ": it " + describe(*move.remark, color) + '.'
                        : ", and clearly the best here.");
  }
  const std::string loss = fmt::format("{} loses about {} points. ", subject, points_lost(move));
  const Point better = move.better.front();
  const std::string instead =
      better.is_pass() ? "A pass was better." : to_string(better) + " was better.";
  if (move.repeats) {
    return loss + fmt::format("The chance that was missed at move {} is still there. {}",
                              *move.repeats, instead);
  }
  if (!move.remark) return loss + by_the_figures(move, size);
  const std::string reason =
      fmt::format("It {}{}.", move.move.point.is_pass() ? "comes too early, and " : "",
                  describe(*move.remark, color));
  return loss + reason +
         (move.remark->vital == better && !better.is_pass() &&
                  move.remark->kind > Remark::Kind::adds_to_safe_group
              ? ""
              : ' ' + instead);
}

std::string tally_of(const Review& review, Color color) {
  const auto losing = [&](Score least) {
    return std::ranges::count_if(review.moves, [&](const MoveReview& move) {
      return move.move.color == color && move.loss >= least;
    });
  };
  return fmt::format(
      "In {}, {} made {} (5 points or more) and {} (2 to 5 points). Estimated rank: {}.",
      counted(losing({}), "move"), title(color), counted(losing(kBadLoss), "big mistake"),
      counted(losing(kDoubtfulLoss) - losing(kBadLoss), "small one"),
      to_string(review.ranks[color].estimate()));
}

std::vector<std::string> summary_of(const Review& review) {
  const Game& game = review.game;
  std::vector paragraphs{
      fmt::format("Rules: {}. Komi: {}.{}", game.rules().name, to_string(game.komi()),
                  game.handicap() > 0 ? fmt::format(" Handicap: {}.", game.handicap()) : "")};
  if (review.moves.empty()) paragraphs.front() += " The record has no moves.";
  for (const Color color : kColors) {
    if (review.moves.empty() || (review.only && review.only != color)) continue;
    std::string& text = paragraphs.emplace_back(tally_of(review, color));
    const auto list = [&](const MoveReview& move) {
      text += fmt::format("\n- Move {}: {}", move.number, comment_on(move, game.size()));
    };
    for (const std::size_t index : review.lessons[color]) list(review.moves[index]);
    for (const MoveReview& move : review.moves) {
      if (move.is_good && move.move.color == color) list(move);
    }
  }
  return paragraphs;
}

}  // namespace ponnuki
