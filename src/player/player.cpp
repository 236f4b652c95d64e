#include "player/player.hpp"

#include <cmath>

#include "player/endgame.hpp"
#include "player/stone_filler.hpp"

namespace ponnuki {
namespace {

// Fewer visits than this are no grounds for resigning or for overruling the judgement.
constexpr int kVisitsToResign = 50;
constexpr int kVisitsToOverrule = 200;

// On the clock, the share of a move's time that judging may take.
constexpr double kJudgingShare = 0.4;

// What a move inside settled territory must gain, in win rate or in points. Under territory scoring
// it costs a point if the playouts' fear, or hope, was unfounded.
constexpr double kSlightGain = 0.03;
constexpr double kDecisiveGain = 0.25;
constexpr Score kFight{3};
constexpr Score kFightAtACost{6};
constexpr double kSureOwnership = 0.6;

Points permitted(Points moves, const SearchTask& task) {
  std::erase_if(moves, [&](Point move) {
    return !permits(task.restrictions, {task.color, move}, 0);
  });
  return moves;
}

class Deliberation {
 public:
  Deliberation(const Game& game, SearchTask task, const EndingPolicy& manners, Search& search,
               const PlayoutPolicy& policy)
      : game_{game}, task_{std::move(task)}, manners_{manners}, search_{search}, policy_{policy} {}

  Decision decide() && {
    task_.moves = permitted(sensible_moves(game_, task_.color), task_);
    const bool may_pass = permits(task_.restrictions, {task_.color, kPass}, 0);
    if (!may_pass) return choose_among_given();
    if (!task_.moves.empty() && is_wide_open(game_, policy_, deadline(true))) return search();
    return finish_game();
  }

 private:
  OutOfTime deadline(bool applies) const {
    const std::optional<Seconds> time =
        task_.budget.usual ? task_.budget.usual : task_.budget.longest;
    if (!applies || !time) return {};
    return [this, time] { return task_.clock() - start_ >= kJudgingShare * *time; };
  }

  Decision choose_among_given() {
    if (task_.moves.empty()) task_.moves = permitted(game_.legal_points(task_.color), task_);
    return task_.moves.empty() ? Decision{} : search();
  }

  bool must_clean_up() const {
    const Rules& rules = game_.rules();
    if (rules.dead_stones == DeadStones::stay) return true;
    const bool is_free = rules.scoring != Scoring::territory || rules.pass_stones;
    return is_free && (manners_.cleanup || game_.was_resumed());
  }

  Decision finish_game() {
    const Color color = task_.color;
    const OutOfTime out_of_time = deadline(manners_.is_on_the_clock);
    const Judgement judgement{game_, policy_, manners_.marks, out_of_time};
    task_.favoured = useful_moves(game_, color, task_.moves, judgement, must_clean_up());

    if (task_.favoured.empty() && is_too_early_to_claim_all(judgement)) return search();

    std::optional<double> outcome_of_pass;
    if (task_.favoured.empty()) {
      if (game_.rules().scoring == Scoring::stones) {
        const auto fill = next_fill(game_, color, judgement, policy_, out_of_time);
        if (fill && permits(task_.restrictions, {color, *fill}, 0)) return {*fill};
      }
      if (game_.has_just_passed(opponent(color))) {
        const std::optional<Color> winner = judgement.winner_if_ended();
        if (winner == color) return {};
        outcome_of_pass = winner ? 0 : 0.5;
      }
      if (task_.moves.empty()) return {};
      task_.favoured = {kPass};
      task_.moves.push_back(kPass);
    }

    Decision decision = search();
    const std::vector<Candidate>& candidates = decision.analysis->candidates;
    Candidate natural = *std::ranges::find_if(
        candidates, [&](const Candidate& other) { return contains(task_.favoured, other.move); });
    natural.win_rate = outcome_of_pass.value_or(natural.win_rate);
    if (!is_clearly_better(candidates.front(), natural, judgement)) decision.move = natural.move;
    // A finished game is counted, not resigned.
    if (decision.move.is_pass() || game_.has_just_passed(opponent(color))) decision.resigns = false;
    return decision;
  }

  // The playouts may give us all of a half-empty board, but a gentle level could not hold it by
  // passing while the opponent plays on.
  bool is_too_early_to_claim_all(const Judgement& judgement) const {
    const Color other = opponent(task_.color);
    const Board& board = game_.board();
    if (task_.sampling.temperature == 0 || task_.moves.empty() || game_.has_just_passed(other)) {
      return false;
    }
    const auto is_doomed = [&](Point point) { return judgement.is_doomed(point); };
    return 2 * board.stone_count() < board.size().area() &&
           std::ranges::all_of(board.all(stone(other)), is_doomed);
  }

  // A move inside settled territory must have been read out, and must change the result or win a
  // fight that the judgement had its doubts about too.
  bool is_clearly_better(const Candidate& move, const Candidate& natural,
                         const Judgement& judgement) const {
    if (move.visits < kVisitsToOverrule || move.variation.size() < 3) return false;
    if (natural.visits == 0 || move.move.is_pass()) return false;
    const double gain = move.win_rate - natural.win_rate;
    const bool has_a_cost = game_.rules().scoring == Scoring::territory;
    if (!has_a_cost && !natural.move.is_pass() && gain > kSlightGain) return true;
    // The natural move may have had few visits, and a point is not spent on their bad luck.
    const double luck = std::sqrt(natural.win_rate * (1 - natural.win_rate) / natural.visits);
    if (move.win_rate > 0.5 && gain > kDecisiveGain + (has_a_cost ? luck : 0)) return true;
    const bool is_doubtful =
        std::abs(judgement.survey().ownership().of(task_.color, move.move)) < kSureOwnership;
    return is_doubtful && move.lead - natural.lead > (has_a_cost ? kFightAtACost : kFight);
  }

  Decision search() {
    const Seconds spent = task_.clock() - start_;
    for (std::optional<Seconds>* limit : {&task_.budget.usual, &task_.budget.longest}) {
      if (*limit) *limit = std::max(**limit - spent, Seconds{0});
    }
    Analysis analysis = search_.run(game_, task_);
    const Candidate best = analysis.best();
    return {best.move, is_hopeless(best), std::move(analysis)};
  }

  bool is_hopeless(const Candidate& best) const {
    const int area = game_.size().area();
    // The weaker player in a handicap game has yet to make the mistakes that it allows for.
    const bool gives_handicap = task_.color == Color::white && game_.handicap() > 0;
    const int stones = game_.board().stone_count();
    const bool is_early = stones - game_.handicap() < (gives_handicap ? area / 2 : area / 4);
    return !is_early && best.visits >= kVisitsToResign && best.win_rate < manners_.resign_below &&
           best.lead < Score{-2};
  }

  const Game& game_;
  SearchTask task_;
  const EndingPolicy& manners_;
  Search& search_;
  const PlayoutPolicy& policy_;
  Seconds start_ = task_.clock();
};

}  // namespace

Decision decide(const Game& game, SearchTask task, const EndingPolicy& manners, Search& search,
                const PlayoutPolicy& policy) {
  return Deliberation{game, std::move(task), manners, search, policy}.decide();
}

Points moves_to_study(const Game& game, const SearchTask& task) {
  Points moves = sensible_moves(game, task.color);
  moves.push_back(kPass);
  moves = permitted(std::move(moves), task);
  if (moves.empty()) moves = permitted(game.legal_points(task.color), task);
  return moves.empty() ? Points{kPass} : moves;
}

}  // namespace ponnuki
