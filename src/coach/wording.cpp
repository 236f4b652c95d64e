#include "coach/wording.hpp"

#include <fmt/core.h>

#include <set>

#include "coach/progress.hpp"

namespace ponnuki {
namespace {

constexpr std::size_t kMostAlternatives = 3;

std::string loss_phrase(const Review& review, Score loss) {
  const bool has_leads = std::ranges::any_of(
      review.moves, [](const MoveReview& move) { return move.black_lead.has_value(); });
  return has_leads ? "loses " + about_points(loss) : "is a mistake";
}

// A beginner is better off with one answer.
std::string alternatives_to(const Review& review, const MoveReview& move) {
  const PlayerReview& player = review.players[move.move.color];
  const auto lesson = std::ranges::find(player.lessons, move.number - 1U, &Lesson::move);
  if (lesson == player.lessons.end() || player.rank < Rank::dan(1)) return "";
  std::vector<std::string> others;
  for (const Attempt& attempt : lesson->exercise.attempts) {
    if (attempt.is_right && attempt.line != move.critique.main().better &&
        others.size() < kMostAlternatives) {
      others.push_back(to_string(attempt.line.front().point));
    }
  }
  return others.empty() ? "" : fmt::format(" About as good: {}.", join(others, ", "));
}

std::string episode_of(const Review& review, const MoveReview& move) {
  if (move.told_at) return fmt::format(" See move {}.", *move.told_at);
  std::vector<int> others;
  for (const MoveReview& other : review.moves) {
    if (other.told_at == move.number) others.push_back(other.number);
  }
  if (others.empty()) return "";
  const std::string_view player = title(move.move.color);
  const Finding& found = move.critique.main();
  const std::string subject = !found.stones.empty()      ? "in this fight"
                              : found.advice().is_pass() ? "by playing on"
                                                         : "around " + to_string(found.advice());
  if (others.size() == 1) {
    return fmt::format(" {} also goes wrong {} at move {}.", player, subject, others.front());
  }
  return fmt::format(" {} also goes wrong {} between moves {} and {}.", player, subject,
                     others.front(), others.back());
}

std::string in_past(const Result& result) {
  if (!result.winner) return "the game is a draw";
  return fmt::format("{} won by {} point{}", title(*result.winner), to_string(result.margin),
                     result.margin == Score{1} ? "" : "s");
}

std::string recorded_result(const Review& review) {
  const std::string result = lower_case(trim(review.result));
  if (const std::optional<Score> lead = to_black_lead(review.result)) {
    return lead == Score{} ? "The game was a draw."
                           : in_past(counted_result(review.game.rules(), *lead)) + '.';
  }
  const std::optional<Color> winner = to_color(result.substr(0, result.find('+')));
  if (!winner) return result == "void" ? "The game had no result." : "";
  const std::string_view cause =
      trim(std::string_view{result}.substr(std::min(result.find('+'), result.size() - 1) + 1));
  for (const auto& [letter, words] :
       {std::pair{'r', " by resignation"}, {'t', " on time"}, {'f', " by forfeit"}}) {
    if (cause.starts_with(letter)) return fmt::format("{} won{}.", title(*winner), words);
  }
  return fmt::format("{} won.", title(*winner));
}

}  // namespace

std::string comment_on(const Review& review, const MoveReview& move) {
  const std::string subject =
      fmt::format("{}'s {}", title(move.move.color), to_string(move.move.point));
  if (move.achievement) {
    return fmt::format("{} is a good move: it {}.", subject, achievement_in(*move.achievement));
  }
  return fmt::format("{} {}. {}{}{}", subject, loss_phrase(review, move.critique.loss),
                     reason_for(move.critique, review.game.size()), alternatives_to(review, move),
                     episode_of(review, move));
}

std::string question_for(const MoveReview& lesson) {
  const Habit* habit = habit_in(lesson.critique);
  return fmt::format("{} to play. {}", title(lesson.move.color),
                     habit == nullptr ? "Find the best move." : habit->task);
}

std::string verdict_on(const Review& review, const Attempt& attempt) {
  const std::string move = to_string(attempt.line.front().point);
  if (attempt.is_right) return fmt::format("Correct: {} is a right answer.", move);
  if (attempt.critique.findings.empty()) {
    return attempt.critique.loss < Score{1}
               ? fmt::format("Close: {} loses little for now, but leaves the fight open.", move)
               : fmt::format("Close: {} loses {}.", move, about_points(attempt.critique.loss));
  }
  return std::string{
      trim(fmt::format("Wrong: {} {}. {}", move, loss_phrase(review, attempt.critique.loss),
                       harm_of(attempt.critique, review.game.size())))};
}

std::string conditions_of(const Review& review) {
  const Game& game = review.game;
  std::string text = fmt::format("Rules: {}. Komi: {}.", game.rules().name, to_string(game.komi()));
  if (game.handicap() > 0) text += fmt::format(" Handicap: {}.", game.handicap());
  if (review.moves.empty()) return text + " The record has no moves.";
  if (review.is_problem) {
    text += " This is a problem, so the empty part of the board does not count.";
  }
  if (review.range != MoveRange{}) {
    text += fmt::format(" Only moves {} to {} are reviewed.", review.range.first,
                        std::min(review.range.last, review.moves.back().number));
  }
  if (!review.failure.empty()) text += " The analyser failed, so this review is unfinished.";
  return text;
}

std::string result_of(const Review& review) {
  std::string recorded = recorded_result(review);
  if (!review.count) return recorded;
  const auto [black, white] = review.count->totals.values;
  const std::string totals =
      fmt::format("Black has {} and White {}", to_string(black), to_string(white));
  if (to_black_lead(review.result) == black - white) return fmt::format("{} {}.", recorded, totals);
  return fmt::format("{}By Ponnuki's count {}, so {}.",
                     recorded.empty() ? "" : "By the record: " + recorded + ' ', totals,
                     in_past(counted_result(review.game.rules(), black - white)));
}

std::string tally_of(const Review& review, Color color) {
  int judged = 0;
  std::set<int> episodes;
  for (const MoveReview& move : review.moves) {
    if (!move.is_judged || move.move.color != color) continue;
    ++judged;
    if (move.critique.loss >= kBadLoss) episodes.insert(move.told_at.value_or(move.number));
  }
  const std::string subject = fmt::format("In {}, {}", counted(judged, "move"), title(color));
  if (review.is_problem) {
    return fmt::format("{} made {}.", subject, counted(std::ssize(episodes), "mistake"));
  }
  StagedLosses losses;
  losses.add(review, color);
  // Not each of them makes a lesson, and a side may have none.
  const std::string places =
      episodes.empty()
          ? ""
          : fmt::format(", at move{} {}", episodes.size() == 1 ? "" : "s",
                        join(episodes, ", ", [](int number) { return std::to_string(number); }));
  return fmt::format(
      "{} lost {:.1f} points a move (counting at most {} for any one), and made {} (5 points or "
      "more; a run about the same stones counts once){}. Estimated rank: {}.",
      subject, losses.all.per_move().points(), to_string(kLargestCountedLoss),
      counted(std::ssize(episodes), "big mistake"), places,
      to_string(review.players[color].evidence.estimate()));
}

std::string order_of_lessons(const Review& review, Color color) {
  const PlayerReview& player = review.players[color];
  if (player.lessons.empty() || review.is_problem) return "";
  return fmt::format(
      "The lessons are chosen for a player of {}: mistakes with a clear reason, above all those "
      "that one of {} would avoid. The costliest comes first.",
      to_string(player.rank), to_string(next_step_for(player.rank)));
}

std::vector<std::string> summary_of(const Review& review) {
  std::vector paragraphs{std::string{trim(conditions_of(review) + ' ' + result_of(review))}};
  for (const Color color : kColors) {
    if (!review.has_judged(color)) continue;
    std::string& text = paragraphs.emplace_back(tally_of(review, color));
    const auto list = [&](const MoveReview& move) {
      text += fmt::format("\n- Move {}: {}", move.number, comment_on(review, move));
    };
    for (const Lesson& lesson : review.players[color].lessons) list(review.moves[lesson.move]);
    for (const MoveReview& move : review.moves) {
      if (move.achievement && move.move.color == color) list(move);
    }
  }
  const auto has_lessons = [](const PlayerReview& player) { return !player.lessons.empty(); };
  if (std::ranges::any_of(review.players.values, has_lessons)) {
    paragraphs.emplace_back(
        "\"Proved\" means that every defence was tried, \"read out\" that every likely one was, "
        "and an estimate is the search's judgement.");
  }
  return paragraphs;
}

}  // namespace ponnuki
