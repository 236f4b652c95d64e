#include "report/problem_set.hpp"

#include "coach/wording.hpp"
#include "records/game_facts.hpp"
#include "records/node_play.hpp"
#include "records/reader.hpp"
#include "records/writer.hpp"

namespace ponnuki {
namespace {

constexpr std::string_view kClaimOfProblem = "problem";

void add_attempt(sgf::Tree& tree, const Attempt& attempt, const std::string& verdict,
                 BoardSize size) {
  sgf::NodeId at = sgf::kRoot;
  for (const Move move : attempt.line) {
    const bool is_first = at == sgf::kRoot;
    at = tree.add_child(at);
    sgf::write_move(tree[at], move, size);
    if (!is_first) continue;
    tree[at].set(attempt.is_right ? "TE" : "BM", "1");
    tree[at].set("C", sgf::escaped(verdict));
  }
  if (attempt.is_right) {
    tree[at].set("C", std::string{trim(std::string{tree[at].value("C")} + " RIGHT")});
  }
}

sgf::Tree problem_of(const Review& review, const Lesson& lesson, const std::string& title) {
  const MoveReview& move = review.moves[lesson.move];
  const Game before = review.before(lesson.move);
  const BoardSize size = before.size();
  Game position{size, before.rules()};
  position.set_komi(before.komi());
  position.set_up(difference(position.board(), before.board()), move.move.color);
  sgf::Tree tree = sgf::read_collection(sgf::write_record(position, {})).front();

  std::string question = question_for(move);
  for (const Point point : lesson.exercise.illegal) {
    if (before.legality({move.move.color, point}) == Legality::repetition) {
      question += fmt::format(" The ko rule forbids {} for now.", to_string(point));
    }
  }
  sgf::Node& root = tree[sgf::kRoot];
  root.set("GN", sgf::escaped(title));
  root.set("C", sgf::escaped(question));
  root.set(sgf::kReviewProperty, std::string{kClaimOfProblem});
  if (const std::optional<Move> last = before.recent_move(); last && !last->point.is_pass()) {
    root.set("CR", sgf::point_value(last->point, size));
  }
  std::vector<Attempt> attempts = lesson.exercise.attempts;
  std::ranges::stable_partition(attempts, &Attempt::is_right);
  for (const Attempt& attempt : attempts) {
    add_attempt(tree, attempt, verdict_on(review, attempt), size);
  }
  return tree;
}

}  // namespace

std::string problems_of(const ReviewedGame& game, const TextReader& text) {
  const Review& review = game.review.value();
  const auto player = [&](Color color) {
    const std::string name = text.player(game.tree, color);
    return name.empty() ? std::string{title(color)} : printable(name);
  };
  std::string problems;
  for (const Color color : kColors) {
    for (const Lesson& lesson : review.players[color].lessons) {
      if (lesson.exercise.attempts.empty()) continue;
      problems += to_text(problem_of(review, lesson,
                                     fmt::format("{} against {}, move {}", player(Color::black),
                                                 player(Color::white), lesson.move + 1)));
    }
  }
  return problems;
}

bool is_our_problem(const sgf::Tree& tree) {
  return tree[sgf::kRoot].value(sgf::kReviewProperty) == kClaimOfProblem;
}

}  // namespace ponnuki
