#include "coach/review.hpp"

#include "base/error.hpp"
#include "coach/lessons.hpp"
#include "coach/problem.hpp"
#include "coach/workshop.hpp"
#include "judge/judge.hpp"

namespace ponnuki {
namespace {

// The usual visits of a first look, times the board's points.
constexpr int kVisitsTimesArea = 5'800;
constexpr int kMostUsualVisits = 30;
constexpr double kShareForOtherAnalyser = 0.75;  // Its network is larger, and knows more.

// Suspects get a second look that is this much longer, as long as they are no more than this share
// of the moves. If there are more, each gets less.
constexpr double kSecondLook = 5;
constexpr double kShareOfSuspects = 0.17;
constexpr Score kSuspectLoss{1.5};
constexpr double kShortestSecondLook = 1.5;

// A suspect that is unlikely to be a big mistake counts, and gets, only this much of a look.
constexpr Score kSlightLoss{3.5};
constexpr double kSlightSuspicion = 0.3;

// Of the first look. Between dan players, less of what a short search sees is true.
constexpr double kLookAtLesson = 10;
constexpr double kLookAtDansLesson = 24;
constexpr double kLookAtAttempt = 2;

constexpr std::size_t kCandidatesForPraise = 12;
constexpr Score kMarginOfPraise{3};

// The chances from which a player counts as finding a move, and as sure to.
constexpr double kFoundMove = 0.2;
constexpr double kObviousMove = 0.5;

using Indexes = std::vector<std::size_t>;

Budget usual_budget(BoardSize size, const SearchMeans& means) {
  const Budget own{.visits = std::min(kVisitsTimesArea / size.area(), kMostUsualVisits)};
  return means.analyser == nullptr ? own : longer(own, kShareForOtherAnalyser);
}

// Servers mark a rank that is unsure or rated, as in "12k?" and "3d*".
std::optional<Rank> recorded_rank(std::string_view text) {
  return to_rank(trim(text.substr(0, text.find_first_of("?*+(["))));
}

double avoidability_of(const Game& game, const Comparison& comparison, Rank pupil,
                       Examiner& examiner) {
  const auto choices = examiner.choices_of(next_step_for(pupil), game, comparison.mover());
  const auto chance = [&](Point move) {
    return static_cast<double>(std::ranges::find(choices, move, &WeightedMove::move)->prior);
  };
  const double finds = std::min(chance(comparison.better.move()) / kFoundMove, 1.0);
  return (1 - chance(comparison.played.move())) * (1 + 2 * finds) / 3;
}

// Looks at every position briefly, and then longer at fewer and fewer. Each look leaves the review
// whole, in case the analyser fails.
class Reviewer {
 public:
  Reviewer(Review& review, const ReviewTask& task, Workshop& workshop)
      : review_{review},
        moves_{review.moves},
        workshop_{workshop},
        budget_{task.budget.value_or(usual_budget(review.game.size(), task.means))},
        studies_(moves_.size()) {}

  void judge_game() {
    const Indexes in_range = where([&](const MoveReview& move) { return is_in_range(move); });
    workshop_.search(in_range, 0.15, method(&Reviewer::glance_after));
    workshop_.search(in_range, 0.15, method(&Reviewer::glance_before));
    workshop_.run(in_range, 0.15, method(&Reviewer::compare_glances));

    const Indexes suspects =
        where([&](const MoveReview& move) { return study(move).suspicion > 0; });
    double suspicions = 0;
    for (const Study& study : studies_) suspicions += study.suspicion;
    const double affordable = kShareOfSuspects * static_cast<double>(in_range.size());
    if (suspicions > affordable) second_look_ *= affordable / suspicions;
    workshop_.search(suspects, 0.55, method(&Reviewer::look_again));
    workshop_.run(where([](const MoveReview& move) { return move.is_judged; }), 0.62,
                  method(&Reviewer::explain));

    workshop_.search(candidates_for_lessons(moves_), 0.85, method(&Reviewer::confirm));
    review_.failure = workshop_.failure();
    choose_lessons(review_);
    workshop_.search(candidates_for_praise(), 0.87, method(&Reviewer::praise));
    keep_best_praise(moves_);
    set_exercises([&](const Game& game, const MoveReview& move, Examiner& examiner) {
      const std::array budgets{longer(budget_, kLookAtAttempt), longer(budget_, kSecondLook),
                               look_at_lesson(move)};
      return exercise_for(game, move.critique, rank_of(move), budgets, examiner);
    });
  }

  void judge_problem(const LifeProblem& problem) {
    const Indexes wanted = where([&](const MoveReview& move) { return is_wanted(move); });
    workshop_.run(wanted, 0.8, [&](std::size_t index, Examiner& examiner) {
      MoveReview& move = moves_[index];
      const Game game = review_.before(index);
      if (!game.is_legal(move.move)) return;
      move.is_judged = move.is_confirmed = true;
      move.critique = problem.criticise(game, move.move, examiner.evaluator());
      if (!move.is_mistake()) {
        move.achievement = problem.achievement(game, move.move, examiner.evaluator());
      }
    });
    choose_lessons(review_);
    keep_best_praise(moves_);
    set_exercises([&](const Game& game, const MoveReview& move, Examiner& examiner) {
      return problem.exercise_for(game, move.critique, examiner.evaluator());
    });
  }

 private:
  // The best move of a short search, and how far ahead of the next it is.
  struct Glance {
    Continuation best;
    Score margin;
    Score deviation;
  };

  struct Study {
    std::optional<Glance> before;
    std::optional<Glance> after;
    std::optional<Comparison> comparison;
    double suspicion = 0;
  };

  Workshop::Job method(void (Reviewer::*job)(std::size_t, Examiner&)) {
    return std::bind_front(job, this);
  }

  Indexes where(const std::function<bool(const MoveReview&)>& holds) const {
    Indexes found;
    for (std::size_t index = 0; index < moves_.size(); ++index) {
      if (holds(moves_[index])) found.push_back(index);
    }
    return found;
  }

  const Study& study(const MoveReview& move) const { return studies_[move.number - 1]; }
  Rank rank_of(const MoveReview& move) const { return review_.players[move.move.color].rank; }
  bool is_in_range(const MoveReview& move) const { return review_.range.contains(move.number); }
  bool is_wanted(const MoveReview& move) const {
    return is_in_range(move) && review_.players[move.move.color].is_judged;
  }

  Glance glance(const Game& game, const Analysis& seen) const {
    const Candidate& best = seen.best();
    const bool has_rival = seen.candidates.size() > 1 && seen.candidates[1].visits > 0;
    return {{shown_line(game, seen.color, best.variation), best.lead, seen.ownership},
            has_rival ? best.lead - seen.candidates[1].lead : Score{},
            seen.lead_deviation};
  }

  // The game's next moves may show what a short search overlooks.
  Points next_moves(std::size_t index) const {
    Points points;
    for (std::size_t next = index + 1; next < std::min(index + 3, moves_.size()); ++next) {
      points.push_back(moves_[next].move.point);
    }
    return points;
  }

  void glance_after(std::size_t index, Examiner& examiner) {
    MoveReview& move = moves_[index];
    const Game game = played_on(review_.before(index), {move.move});
    const Color next = opponent(move.move.color);
    const Analysis seen = examiner.analyse(game, next, budget_, next_moves(index));
    studies_[index].after = glance(game, seen);
    move.black_lead = lead_of(next, seen.best().lead);
    move.black_win_rate = next == Color::black ? seen.best().win_rate : 1 - seen.best().win_rate;
    move.stage = judge_on_sight(game, next, examiner.evaluator()).stage();
  }

  bool follows_glance(const Game& game, std::size_t index) const {
    const std::optional<Move> last = game.recent_move();
    return last && last->color != moves_[index].move.color && studies_[index - 1].after;
  }

  void glance_before(std::size_t index, Examiner& examiner) {
    const Game game = review_.before(index);
    if (!is_wanted(moves_[index]) || follows_glance(game, index)) return;
    studies_[index].before =
        glance(game, examiner.analyse(game, moves_[index].move.color, budget_));
  }

  void compare_glances(std::size_t index, Examiner& /*examiner*/) {
    MoveReview& move = moves_[index];
    Study& study = studies_[index];
    const Game game = review_.before(index);
    if (follows_glance(game, index)) study.before = studies_[index - 1].after;
    if (!is_wanted(move) || !study.before || !study.after || !game.is_legal(move.move)) return;
    Continuation played = study.after->best;
    played.lead = -played.lead;
    if (played.move().is_pass()) played.line.clear();
    played.line.insert(played.line.begin(), move.move);
    const Continuation& best = study.before->best;
    const Score drop = sure_loss(best.lead - played.lead, study.before->deviation);
    study.comparison = {played, best, best.move() == move.move.point ? Score{} : drop};
    if (drop >= (best.move() == move.move.point ? kDoubtfulLoss : kSuspectLoss)) {
      study.suspicion = drop < kSlightLoss ? kSlightSuspicion : 1;
    }
    move.is_judged = true;
  }

  // What the searches chose around this move. One of them may have found the point of the position.
  Points hints_for(std::size_t index) const {
    Points hints = next_moves(index);
    for (std::size_t near = std::max<std::size_t>(index, 2) - 2;
         near < std::min(index + 2, moves_.size()); ++near) {
      if (studies_[near].after) hints.push_back(studies_[near].after->best.move());
    }
    return hints;
  }

  void look_again(std::size_t index, Examiner& examiner) {
    Study& study = studies_[index];
    const double look = std::max(second_look_ * study.suspicion, kShortestSecondLook);
    study.comparison = examiner.compare(review_.before(index), moves_[index].move,
                                        longer(budget_, look), hints_for(index));
  }

  void criticise(std::size_t index, Examiner& examiner, Thoroughness thoroughness) {
    MoveReview& move = moves_[index];
    const Comparison& comparison = studies_[index].comparison.value();
    const Game game = review_.before(index);
    move.critique = examiner.criticise(game, comparison, thoroughness);
    if (move.is_mistake()) {
      move.avoidability = avoidability_of(game, comparison, rank_of(move), examiner);
    }
  }

  void explain(std::size_t index, Examiner& examiner) {
    criticise(index, examiner, Thoroughness::quick);
  }

  Budget look_at_lesson(const MoveReview& move) const {
    return longer(budget_, rank_of(move) >= Rank::dan(1) ? kLookAtDansLesson : kLookAtLesson);
  }

  void confirm(std::size_t index, Examiner& examiner) {
    MoveReview& move = moves_[index];
    const Score first_loss = move.critique.loss;
    const Finding& found = move.critique.main();
    Points hints = next_moves(index);
    hints.insert(hints.end(), {found.advice(), found.reply()});

    studies_[index].comparison = examiner.compare(review_.before(index), move.move,
                                                  look_at_lesson(move), hints, rank_of(move));
    criticise(index, examiner, Thoroughness::full);
    // A loss that melts away as the search goes on may be none at all.
    move.is_confirmed = move.critique.loss + move.critique.loss >= first_loss;
  }

  // Each side's best moves that stand out most from the next best.
  Indexes candidates_for_praise() const {
    Indexes indexes = where([&](const MoveReview& move) {
      const std::optional<Glance>& before = study(move).before;
      return move.is_judged && study(move).suspicion == 0 && !move.move.point.is_pass() && before &&
             before->best.move() == move.move.point && before->margin >= kMarginOfPraise;
    });
    std::ranges::stable_sort(indexes, std::greater{}, [&](std::size_t index) {
      return studies_[index].before.value().margin;
    });
    ByColor<std::size_t> taken;
    std::erase_if(indexes, [&](std::size_t index) {
      return ++taken[moves_[index].move.color] > kCandidatesForPraise;
    });
    return indexes;
  }

  void praise(std::size_t index, Examiner& examiner) {
    MoveReview& move = moves_[index];
    const Game game = review_.before(index);
    if (examiner.people().chances_of(game, move.move, std::array{rank_of(move)}).front() >=
        kObviousMove) {
      return;
    }
    const Budget budget = longer(budget_, kLookAtAttempt);
    if (examiner.compare(game, move.move, budget, hints_for(index)).loss > Score{}) return;
    move.achievement = examiner.achievement(game, examiner.against_pass(game, move.move, budget));
  }

  void set_exercises(
      const std::function<Exercise(const Game&, const MoveReview&, Examiner&)>& set) {
    Indexes indexes;
    for (const Color color : kColors) {
      for (const Lesson& lesson : review_.players[color].lessons) indexes.push_back(lesson.move);
    }
    workshop_.search(indexes, 1, [&](std::size_t index, Examiner& examiner) {
      std::vector<Lesson>& lessons = review_.players[moves_[index].move.color].lessons;
      std::ranges::find(lessons, index, &Lesson::move)->exercise =
          set(review_.before(index), moves_[index], examiner);
    });
  }

  Review& review_;
  std::vector<MoveReview>& moves_;
  Workshop& workshop_;
  Budget budget_;
  double second_look_ = kSecondLook;
  std::vector<Study> studies_;
};

}  // namespace

Review Review::blank(Game game, const sgf::Record& record) {
  Review review{std::move(game), record.result, record.ranks};
  for (const sgf::Record::Event& event : record.events) {
    const int number = static_cast<int>(review.moves.size()) + 1;
    if (event.move) review.moves.push_back({*event.move, number, event.depth});
  }
  return review;
}

Game Review::before(std::size_t move) const {
  Game earlier = game;
  while (earlier.move_count() > static_cast<int>(move)) earlier.undo();
  return earlier;
}

Review review_game(Review blank, const ReviewTask& task, const Evaluator& evaluator,
                   const HumanPolicy& people) {
  Review review = std::move(blank);
  if (task.range.first > std::max(review.game.move_count(), 1)) {
    throw InputError{fmt::format("the game has only {} moves", review.game.move_count())};
  }
  review.range = task.range;
  SearchMeans means = task.means;
  means.area = problem_area(review.game).value_or(Points{});
  review.is_problem = !means.area.empty();
  Workshop workshop{task, means, evaluator, people};

  workshop.run({0, 1}, 0.02, [&](std::size_t side, Examiner& examiner) {
    const Color color = kColors[side];
    PlayerReview& player = review.players[color];
    player.is_judged = task.only != opponent(color);
    if (!player.is_judged) return;
    if (!review.is_problem) player.evidence = {review.game, color, examiner.people()};
    const std::optional<RankEstimate> estimate = player.evidence.estimate();
    player.rank = task.rank.value_or(
        recorded_rank(review.ranks[color]).value_or(estimate ? estimate->rank() : player.rank));
  });

  Evaluator& own = workshop.examiner().evaluator();
  Reviewer reviewer{review, task, workshop};
  if (const auto problem = review.is_problem ? LifeProblem::of(review.game, own) : std::nullopt) {
    reviewer.judge_problem(*problem);
    return review;
  }
  reviewer.judge_game();
  review.failure = workshop.failure();
  if (!review.failure.empty() && std::ranges::none_of(review.moves, &MoveReview::is_judged)) {
    throw InputError{review.failure};
  }
  if (!review.is_problem) review.count = final_count(review.game, review.result, own);
  return review;
}

}  // namespace ponnuki
