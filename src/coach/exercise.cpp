#include "coach/exercise.hpp"

namespace ponnuki {
namespace {

constexpr std::size_t kHumanAttempts = 4;
constexpr float kLeastHumanChance = 0.02F;

// The most promising moves are searched until so many in a row are wrong.
constexpr int kWrongInARow = 3;
constexpr std::size_t kMostAttempts = 12;

struct Glimpse {
  Point move;
  Score lead;
};

// A move's figure without a search, but with the answer that punishes the move played.
class Glimpser {
 public:
  Glimpser(const Game& game, Color color, Point punishment, Evaluator& evaluator)
      : color_{color}, punishment_{punishment}, evaluator_{evaluator} {
    evaluator_.set_root(game, color, 0);
  }

  // Below `floor`, an upper bound serves.
  Score lead_after(Point move, Score floor = -Score{Score::kLimit}) {
    const bool can_be_punished = go_to(move);
    const Score unanswered = lead();
    if (unanswered < floor || !can_be_punished) return unanswered;
    go_to(move);
    evaluator_.play(punishment_);
    return std::min(unanswered, lead());
  }

 private:
  // Tells whether the punishment can follow.
  bool go_to(Point move) {
    evaluator_.return_to_root();
    evaluator_.play(move);
    const FastBoard& board = evaluator_.board();
    return board[punishment_] == Cell::empty && board.is_legal(punishment_);
  }

  Score lead() { return lead_of(color_, evaluator_.evaluate().lead); }

  Color color_;
  Point punishment_;
  Evaluator& evaluator_;
};

class Setter {
 public:
  Setter(const Game& game, const Critique& lesson, const Budget& budget, Examiner& examiner)
      : game_{game},
        lesson_{lesson},
        played_{lesson.main().punishment.front()},
        budget_{budget},
        examiner_{examiner},
        better_{examiner.after(game, lesson.main().better.front(), budget)} {
    const Finding& found = lesson.main();
    hints_ = {found.reply(), found.advice()};
    made_.attempts = {{found.better, {}, true}, {found.punishment, lesson, false}};
  }

  // A search that does not see the lesson's point would find every move right.
  bool sees_the_point() const {
    const Score loss = better_.lead - examiner_.after(game_, played_, budget_, hints_).lead;
    return loss + loss >= lesson_.loss;
  }

  Exercise run(Rank pupil) && {
    const Color color = played_.color;
    std::vector<WeightedMove> choices = examiner_.choices_of(pupil, game_, color);
    choices.resize(std::min(choices.size(), kHumanAttempts));
    for (const auto [move, chance] : choices) {
      if (chance >= kLeastHumanChance && !is_tried(move)) attempt(move);
    }

    if (!is_tried(kPass)) attempt(kPass);

    Glimpser glimpser{game_, color, hints_.front(), examiner_.evaluator()};
    const Score of_played =
        played_.point.is_pass() ? better_.lead - lesson_.loss : glimpser.lead_after(played_.point);
    const Score fair_from = of_played + Score{lesson_.loss.points() / 2};
    std::vector<Glimpse> seen;
    for (const Point move : game_.legal_points(color)) {
      seen.push_back({move, glimpser.lead_after(move, fair_from)});
    }
    std::ranges::stable_sort(seen, std::greater{}, &Glimpse::lead);
    int wrong = 0;
    for (const auto [move, lead] : seen) {
      if (is_tried(move)) continue;
      if (wrong < kWrongInARow && made_.attempts.size() < kMostAttempts) {
        const Score loss = attempt(move);
        wrong = loss + loss < lesson_.loss ? 0 : wrong + 1;
      } else if (wrong < kWrongInARow && lead >= fair_from) {
        made_.fair.push_back(move);
      }
    }
    made_.illegal = game_.board().all(Cell::empty);
    std::erase_if(made_.illegal, [&](Point point) { return game_.is_legal({color, point}); });
    return std::move(made_);
  }

 private:
  bool is_tried(Point move) const {
    return std::ranges::any_of(made_.attempts,
                               [&](const Attempt& one) { return one.line.front().point == move; });
  }

  // Reading outranks the search.
  bool settles_the_fight(Point move) const {
    const Finding& found = lesson_.main();
    if (!found.is_about_a_fight() || found.certainty == Certainty::estimated) return true;
    const auto stone =
        std::ranges::find_if(found.stones, [&](Point one) { return one != played_.point; });
    const Question question = question_behind(found);
    return ask(game_, {played_.color, move}, question, *stone,
               found.is_about_a_cut() ? found.others.front() : kPass, examiner_.evaluator(),
               allowance_of(question, Thoroughness::full))
               .success != Success::succeeds;
  }

  Score attempt(Point move) {
    Comparison comparison{examiner_.after(game_, {played_.color, move}, budget_, hints_), better_};
    comparison.loss = std::max(better_.lead - comparison.played.lead, Score{});
    const bool is_right = comparison.loss <= tolerance_at(lesson_.loss) && settles_the_fight(move);
    const bool is_close = comparison.loss.points() <= lesson_.loss.points() / 4;
    const Critique critique = is_right || is_close
                                  ? Critique{comparison.loss}
                                  : examiner_.criticise(game_, comparison, Thoroughness::quick);
    made_.attempts.push_back(
        {critique.findings.empty() ? comparison.played.line : critique.main().punishment, critique,
         is_right});
    return comparison.loss;
  }

  const Game& game_;
  const Critique& lesson_;
  Move played_;
  Budget budget_;
  Examiner& examiner_;
  Continuation better_;
  Points hints_;
  Exercise made_;
};

}  // namespace

Exercise exercise_for(const Game& game, const Critique& lesson, Rank pupil,
                      std::span<const Budget> budgets, Examiner& examiner) {
  for (const Budget& budget : budgets) {
    Setter setter{game, lesson, budget, examiner};
    if (setter.sees_the_point()) return std::move(setter).run(pupil);
  }
  return {};
}

}  // namespace ponnuki
