#include "player/player.hpp"

#include "evaluation/joint_survey.hpp"
#include "judge/group_reading.hpp"
#include "player/free_points.hpp"
#include "player/stone_filler.hpp"
#include "search/look.hpp"
#include "tactics/benson.hpp"
#include "tactics/long_ladders.hpp"

namespace ponnuki {
namespace {

// Of the time that is left, the share that one step of judging may take. The search must not go
// without.
constexpr double kJudgingShare = 0.4;

// Of the search that a level makes before it resigns, if its own was too short to be sure.
constexpr int kVisitsOfSecondLook = 300;

// Of the closer's search, which says whether a ladder is urgent.
constexpr int kVisitsOfLadder = 100;

// Of the best move's visits, for a pass that is played in its place.
constexpr double kLeastShareOfPass = 0.5;

// What the closer may take beyond the move's time, when there is no game clock.
constexpr Seconds kExtraTimeToPass{2};

std::optional<Game> before_last_pass(const Game& game, Color color) {
  if (game.passes_by(color) == 0) return std::nullopt;
  Game earlier = game;
  while (earlier.passes_by(color) == game.passes_by(color)) earlier.undo();
  return earlier;
}

Decision without_search(Point move, Reason reason) { return {{{.move = move}, reason}}; }

class Deliberation {
 public:
  Deliberation(const Player& player, const Game& game, SearchTask task)
      : player_{player}, game_{game}, task_{std::move(task)} {}

  Decision run() && {
    // A level may misread a fight, but not one inside what it has claimed by passing.
    if (player_.closer != nullptr && player_.strength.visits && has_claimed()) return ask_closer();
    task_.moves = permitted(sensible_moves(game_, task_.color), task_);
    if (player_.closer != nullptr && player_.strength.reads_ladders) {
      if (std::optional<Decision> urgent = read_ladders()) return *urgent;
    }
    if (!permits(task_.restrictions, {task_.color, kPass}, 0)) {
      if (task_.moves.empty()) task_.moves = permitted(game_.legal_points(task_.color), task_);
    } else if (task_.moves.empty() || !is_wide_open()) {
      if (std::optional<Decision> plain = judge()) return *plain;
    }
    if (task_.moves.empty()) return without_search(kPass, Reason::only_move);

    if (ending_) task_.favoured = ending_->natural;
    if (ending_ && ending_->only_pass_is_left()) task_.moves.push_back(kPass);
    Analysis analysis = search(task_.budget);
    Choice choice = choose(analysis, ending_, player_.strength.sampling, ~task_.seed);
    if (is_unread_pass(choice, analysis) && has_time()) {
      *std::ranges::find(analysis.candidates, kPass, &Candidate::move) = read_pass();
      choice = choose(analysis, ending_);
    }
    // A finished game is counted, not resigned.
    const bool is_counted =
        choice.candidate.move.is_pass() || (ending_ && ending_->outcome_of_pass);
    const bool resigns = !is_counted && is_hopeless(analysis);
    return {std::move(choice), resigns, std::move(analysis)};
  }

 private:
  bool has_time() const { return in_time_left(task_.budget).budget.longest != Seconds{0}; }

  std::optional<Seconds> judging_time() const {
    const std::optional<Seconds> time = in_time_left(task_.budget).budget.planned();
    return time ? std::optional{kJudgingShare * *time} : std::nullopt;
  }

  OutOfTime deadline() const {
    const std::optional<Seconds> time = judging_time();
    if (!time) return {};
    return [this, end = task_.clock() + *time] { return task_.clock() >= end; };
  }

  Evaluator& surveyor() const {
    return player_.counter != nullptr ? *player_.counter : player_.evaluator;
  }

  // Playouts lose track of a long ladder. So the closer says whether to carry one on, and if not,
  // the moves that fail are left out.
  std::optional<Decision> read_ladders() {
    const LongLadders ladders = find_long_ladders(FastBoard{game_, task_.color});
    if (ladders.working.empty() && ladders.failing.empty()) return std::nullopt;
    SearchTask look = task_;
    look.budget = {.visits = kVisitsOfLadder, .longest = judging_time()};
    look.params = player_.closer->params;
    Analysis analysis = short_look(game_, look, player_.closer->evaluator);
    const Candidate best = analysis.best();
    if (contains(ladders.working, best.move) || contains(ladders.failing, best.move)) {
      return Decision{{best, Reason::best}, false, std::move(analysis)};
    }
    std::erase_if(task_.moves, [&](Point move) {
      return contains(ladders.failing, move) && !contains(ladders.working, move);
    });
    return std::nullopt;
  }

  // Whether so much is still open that no judgement is needed to keep playing.
  bool is_wide_open() const {
    const int area = game_.size().area();
    // On a small board the first stone may take everything, but people play on.
    if (game_.board().stone_count() < std::max(area / 8, std::min(area / 4, 10))) return true;
    const Evidence glance =
        surveyor().survey(game_.board(), game_.rules(), {SurveyTask::Effort::glance, deadline()});
    return open_points(game_, glance) > 6 + area / 40;
  }

  Judgement judgement(std::span<const Mark> marks, const OutOfTime& out_of_time) const {
    Evidence evidence = joint_survey(game_, surveyor(), player_.evaluator, out_of_time);
    // A level may misread a fight until it is about to pass.
    if (player_.closer == nullptr || !player_.strength.visits) {
      evidence = read_groups(game_, evidence, out_of_time);
    }
    return {game_, evidence, marks, out_of_time};
  }

  // Whether our last pass came in a finished game. Records and controllers pass at any time.
  bool has_claimed() const {
    const std::optional<Game> then = before_last_pass(game_, task_.color);
    return then && Deliberation{*player_.closer, *then, in_time_left(task_.budget)}.is_finished();
  }

  bool is_finished() const {
    const Points moves = sensible_moves(game_, task_.color);
    if (!moves.empty() && is_wide_open()) return false;
    const OutOfTime out_of_time = deadline();
    const std::optional<Ending> ending = find_ending(
        game_, task_.color, moves, judgement({}, out_of_time), Cleanup::by_the_rules, out_of_time);
    return ending && ending->only_pass_is_left();
  }

  // Finds the ending, and with it any move that needs no search.
  std::optional<Decision> judge() {
    const OutOfTime out_of_time = deadline();
    const bool has_last_word = player_.closer == nullptr;
    const Judgement judged = judgement(player_.policy.marks, out_of_time);
    ending_ =
        find_ending(game_, task_.color, task_.moves, judged, player_.policy.cleanup, out_of_time);
    if (!ending_) return std::nullopt;
    ending_->natural = permitted(ending_->natural, task_);
    if (has_last_word && ending_->only_pass_is_left()) {
      drop_futile_moves(judged);
      ending_->natural = permitted(free_points(game_, task_.color, judged, deadline()), task_);
    }
    for (const Point move : ending_->natural) {
      if (!move.is_pass() && !contains(task_.moves, move)) task_.moves.push_back(move);
    }
    if (ending_->natural.empty()) ending_->natural = {kPass};
    if (!ending_->only_pass_is_left()) return std::nullopt;
    if (!has_last_word) return ask_closer();
    if (game_.rules().scoring == Scoring::stones) {
      const auto fill = next_fill(game_, task_.color, judged, surveyor(), out_of_time);
      if (fill && permits(task_.restrictions, {task_.color, *fill}, 0)) {
        return without_search(*fill, Reason::filling);
      }
    }
    if (ending_->outcome_of_pass == 1) return without_search(kPass, Reason::counted);
    return std::nullopt;
  }

  Decision ask_closer() const {
    SearchTask task = in_time_left(task_.budget);
    if (!player_.policy.is_on_the_clock) {
      task.budget.usual.reset();
      if (task.budget.longest) *task.budget.longest += kExtraTimeToPass;
    }
    return player_.closer->decide(game_, task);
  }

  // Where life or seki is certain, an evaluator could only imagine a gain.
  void drop_futile_moves(const Judgement& judgement) {
    for (const Color color : kColors) {
      const PointMap<bool> proved = unconditional_area(game_.board(), color, game_.rules().suicide);
      std::erase_if(task_.moves,
                    [&](Point move) { return proved[move] || judgement.evidence().seki[move]; });
    }
  }

  SearchTask in_time_left(const Budget& budget) const {
    SearchTask task = task_;
    task.budget = budget;
    const Seconds spent = task_.clock() - start_;
    for (std::optional<Seconds>* limit : {&task.budget.usual, &task.budget.longest}) {
      if (*limit) *limit = std::max(**limit - spent, Seconds{0});
    }
    return task;
  }

  Analysis search(const Budget& budget) const {
    return player_.search.run(game_, in_time_left(budget), player_.evaluator);
  }

  // The search spends few visits on a pass that it fears, too few to show that it is worse.
  bool is_unread_pass(const Choice& choice, const Analysis& analysis) const {
    return choice.candidate.move.is_pass() && !ending_->outcome_of_pass &&
           choice.candidate.visits < kLeastShareOfPass * analysis.best().visits;
  }

  Candidate read_pass() const {
    SearchTask task = in_time_left(task_.budget);
    task.moves = task.favoured = {kPass};
    task.budget.may_stop_early = false;
    return player_.search.run(game_, task, player_.evaluator).best();
  }

  bool is_hopeless(const Analysis& analysis) const {
    const auto outlook_by = [&](const Analysis& evidence) {
      return outlook(game_, evidence, player_.strength, player_.policy.resign_below);
    };
    Outlook seen = outlook_by(analysis);
    if (seen == Outlook::may_be_hopeless && player_.strength.visits && has_time()) {
      seen = outlook_by(search({.visits = kVisitsOfSecondLook, .longest = task_.budget.longest}));
    }
    return seen == Outlook::hopeless;
  }

  const Player& player_;
  const Game& game_;
  SearchTask task_;
  Seconds start_ = task_.clock();
  std::optional<Ending> ending_;
};

}  // namespace

Decision Player::decide(const Game& game, SearchTask task) const {
  if (strength.visits) task.budget = {.visits = strength.visits, .longest = task.budget.longest};
  task.params = params;
  return Deliberation{*this, game, std::move(task)}.run();
}

}  // namespace ponnuki
