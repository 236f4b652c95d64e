#include "player/player.hpp"

#include "judge/judge.hpp"
#include "player/free_points.hpp"
#include "player/misread.hpp"
#include "player/move_time.hpp"
#include "player/stone_filler.hpp"
#include "tactics/benson.hpp"

namespace ponnuki {
namespace {

// Shares of the time that is left. A slow processor would give any step all of it.
constexpr double kShareOfJudging = 0.4;      // For each step. The search must not go without.
constexpr double kShareBeforeReading = 0.5;  // For a search that long reading must follow.
constexpr double kShareWhenBehind = 0.8;     // For a search that may end in resigning.
constexpr double kShareOfRaceMove = 0.5;     // For each of the two moves that are compared.
constexpr double kShareOfLastReading = 0.8;

// The search on which a game is given up, and how much of it must fit in the time for resigning.
constexpr int kCarefulVisits = 300;
constexpr int kLeastVisitsToResign = 100;
constexpr std::int64_t kNodesBeforeResigning = 300'000;

// To weigh a race against what the search would rather do.
constexpr int kVisitsOfRaceMove = 32;

// Of a search's visits, for a pass that is played on its word.
constexpr double kLeastShareOfPass = 0.5;

Decision without_search(Point move, Reason reason) { return {{{.move = move}, reason}}; }

int all_visits(const Analysis& analysis) {
  int visits = 0;
  for (const Candidate& candidate : analysis.candidates) visits += candidate.visits;
  return visits;
}

bool is_behind(const Game& game, Color color, const Ownership& ownership) {
  Score black_lead = head_start(game);
  for (const Point point : game.size().points()) black_lead += Score{ownership.black[point]};
  return lead_of(color, black_lead) < Score{};
}

class Deliberation {
 public:
  Deliberation(const Player& player, const Game& game, SearchTask task)
      : player_{player}, game_{game}, task_{std::move(task)} {}

  Decision run() && {
    const Judgement on_sight = judge_on_sight(game_, task_.color, player_.evaluator);
    task_.moves = permitted(sensible_moves(game_, task_.color), task_);
    if (!permits(task_.restrictions, {task_.color, kPass}, 0)) {
      if (task_.moves.empty()) task_.moves = permitted(game_.legal_points(task_.color), task_);
    } else if (task_.moves.empty() || on_sight.stage() == Stage::endgame) {
      ending_ = find_open_borders(game_, task_.color, task_.moves, on_sight);
      if (!ending_) {
        if (std::optional<Decision> plain = finish()) return *plain;
      }
    }
    if (task_.moves.empty()) return without_search(kPass, Reason::only_move);
    // A level may misread a fight, but not one inside what it has claimed by passing.
    if (player_.strength.visits && has_claimed()) take_care();

    if (ending_) task_.favoured = ending_->natural;
    if (ending_ && ending_->only_pass_is_left()) task_.moves.push_back(kPass);
    const std::vector<LongRace> races = races_to_read(on_sight);
    const Budget budget = budget_of_search(races, on_sight);
    Analysis analysis = search(budget);
    Choice choice = imitation_ ? imitate(analysis) : choose(analysis, ending_);
    if (is_unread_pass(choice, analysis) && !time_.is_up(budget.longest)) {
      *std::ranges::find(analysis.candidates, kPass, &Candidate::move) =
          search_move(kPass, budget).best();
      choice = choose(analysis, ending_);
    }
    if (const std::optional<Candidate> winner = win_of_race(choice, analysis, races)) {
      return {{*winner, Reason::proved}, false, analysis};
    }
    // A finished game is counted, not resigned.
    const bool is_counted =
        choice.candidate.move.is_pass() ||
        (on_sight.stage() == Stage::endgame && game_.has_just_passed(opponent(task_.color)));
    const bool resigns = !is_counted && on_sight.stage() != Stage::opening && is_hopeless(analysis);
    Decision decision{std::move(choice), resigns, analysis};
    if (!is_counted) check_for_misread(analysis, decision);
    return decision;
  }

 private:
  using Limit = MoveTime::Limit;

  // Asks the judge what two passes would leave undone. Returns any move that needs no search.
  std::optional<Decision> finish() {
    take_care();
    task_.budget.longest = time_to_give_up();
    const Judgement judged =
        appraise(passed_out(game_, task_.color), player_.evaluator, player_.policy.marks,
                 deadline(), deadline(kShareBeforeReading * kShareOfJudging))
            .judgement;
    Ending& ending = ending_.emplace(
        find_ending(game_, task_.color, task_.moves, judged, player_.policy.cleanup, deadline()));
    ending.natural = permitted(ending.natural, task_);
    if (ending.only_pass_is_left()) {
      drop_futile_moves(judged);
      ending.natural = permitted(free_points(game_, task_.color, judged, deadline()), task_);
    }
    for (const Point move : ending.natural) {
      if (!contains(task_.moves, move)) task_.moves.push_back(move);
    }
    if (ending.natural.empty()) ending.natural = {kPass};
    if (!ending.only_pass_is_left()) return std::nullopt;

    if (game_.rules().scoring == Scoring::stones) {
      const auto fill = next_fill(game_, task_.color, judged, player_.evaluator, deadline());
      if (fill && permits(task_.restrictions, {task_.color, *fill}, 0)) {
        return without_search(*fill, Reason::filling);
      }
    }
    if (ending.outcome_of_pass == 1) return without_search(kPass, Reason::counted);
    return std::nullopt;
  }

  void take_care() {
    imitation_.reset();
    task_.budget = {.visits = std::max(task_.budget.visits.value_or(0), kCarefulVisits),
                    .longest = task_.budget.planned()};
  }

  // Whether our last pass came in a finished game. Records and controllers pass at any time.
  bool has_claimed() const {
    const Color color = task_.color;
    if (game_.passes_by(color) == 0 || time_.is_up(task_.budget.longest)) return false;
    Game then = game_;
    while (then.passes_by(color) == game_.passes_by(color)) then.undo();
    const Judgement judged = judge_on_sight(then, color, player_.evaluator);
    return judged.stage() == Stage::endgame &&
           !find_open_borders(then, color, sensible_moves(then, color), judged);
  }

  // Where life or seki is certain, an evaluator could only imagine a gain.
  void drop_futile_moves(const Judgement& judgement) {
    for (const Color color : kColors) {
      const PointMap<bool> proved = unconditional_area(game_.board(), color, game_.rules().suicide);
      std::erase_if(task_.moves,
                    [&](Point move) { return proved[move] || judgement.evidence().seki[move]; });
    }
  }

  Choice imitate(const Analysis& analysis) const {
    Points moves = task_.moves;
    moves.push_back(kPass);  // It is never drawn, but says that the others are not wanted.
    std::vector<WeightedMove> chances =
        (*player_.people)(game_, task_.color, imitation_->rank, moves, task_.seed);
    guide(chances, analysis, imitation_->guidance);
    const Point last = game_.recent_move().value_or(Move{task_.color, kPass}).point;
    const Point move = draw(std::move(chances), last, ending_, *imitation_, Random{~task_.seed});
    return {analysis.find(move).value(), Reason::imitated};
  }

  // The search spends few visits on a pass that has a rival, too few to find what punishes it.
  bool is_unread_pass(const Choice& choice, const Analysis& analysis) const {
    return choice.candidate.move.is_pass() && !ending_->outcome_of_pass &&
           choice.candidate.visits < kLeastShareOfPass * all_visits(analysis);
  }

  Analysis search_move(Point move, const Budget& budget) const {
    SearchTask task = task_within(budget);
    task.moves = task.favoured = {move};
    return player_.analyser.analyse(game_, task);
  }

  bool is_hopeless(const Analysis& analysis) const {
    const auto is_lost_by = [&](const Analysis& evidence) {
      return is_lost(evidence, game_.size(), player_.strength, player_.policy.resign_below);
    };
    // The solver has yet to be heard.
    if (!is_lost_by(analysis) || time_.is_up(time_to_give_up())) return false;
    if (all_visits(analysis) >= kCarefulVisits) return true;
    const double share = player_.policy.is_on_the_clock ? kShareBeforeReading : 1;
    const Analysis longer = search({.visits = kCarefulVisits, .longest = time_to_search(share)});
    return all_visits(longer) >= kLeastVisitsToResign && is_lost_by(longer);
  }

  // A level may lose a race, unless it is ending the game.
  std::vector<LongRace> races_to_read(const Judgement& on_sight) const {
    if (player_.strength.visits && task_.budget.visits < kCarefulVisits) return {};
    return long_races(game_.board(), on_sight.evidence());
  }

  // Leaves time for the reading that may follow.
  Budget budget_of_search(std::span<const LongRace> races, const Judgement& on_sight) const {
    const bool is_trailing = is_behind(game_, task_.color, on_sight.evidence().ownership);
    const double share = !races.empty() ? kShareBeforeReading : is_trailing ? kShareWhenBehind : 1;
    Budget budget = task_.budget;
    budget.longest = std::min(budget.longest, time_to_search(share));
    return budget;
  }

  std::optional<Candidate> win_of_race(const Choice& choice, const Analysis& analysis,
                                       std::span<const LongRace> races) const {
    if (races.empty()) return std::nullopt;
    const auto search_briefly = [&](Point move) {
      const Limit longest = time_.part_of(time_to_give_up(), kShareOfRaceMove);
      return search_move(move, {.visits = kVisitsOfRaceMove, .longest = longest});
    };
    Allowance allowance{kNodesOfRaces,
                        time_.deadline(time_.part_of(time_to_give_up(), kShareOfLastReading))};
    const std::optional<Point> move = move_for_race(game_, {task_.color, choice.candidate.move},
                                                    races, search_briefly, allowance);
    return move ? analysis.find(*move) : std::nullopt;
  }

  // At length before resigning, and at full strength briefly whenever the game looks lost.
  void check_for_misread(const Analysis& analysis, Decision& decision) {
    if (!decision.resigns && (player_.strength.visits || analysis.best().win_rate >= 0.5)) return;
    std::int64_t nodes = kNodesBeforeResigning;
    if (decision.resigns) {
      task_.budget.longest = time_to_give_up();
    } else {
      nodes = std::min(nodes, std::int64_t{analysis.new_visits} * game_.size().area() / 4);
    }
    Allowance allowance{nodes, deadline(kShareOfLastReading)};
    const std::optional<Point> move = misread_fight(game_, analysis, player_.evaluator, allowance);
    if (!move) return;
    decision.resigns = false;
    const std::optional<Candidate> found = analysis.find(*move);
    if (found && !move->is_pass()) decision.choice = {*found, Reason::proved};
  }

  Limit time_to_give_up() const { return time_.to_give_up(task_.budget.longest); }

  Limit time_to_search(double share) const {
    return time_.before_reading(task_.budget.longest, share);
  }

  Analysis search(const Budget& budget) const {
    return player_.analyser.analyse(game_, task_within(budget));
  }

  SearchTask task_within(const Budget& budget) const {
    SearchTask task = task_;
    task.budget = time_.rest_of(budget);
    return task;
  }

  OutOfTime deadline(double share = kShareOfJudging) const {
    return time_.deadline(time_.part_of(task_.budget.longest, share));
  }

  const Player& player_;
  const Game& game_;
  SearchTask task_;
  MoveTime time_{task_.clock, task_.budget.longest, player_.policy.is_on_the_clock};
  std::optional<Imitation> imitation_ = player_.strength.imitation;
  std::optional<Ending> ending_;
};

}  // namespace

Decision Player::decide(const Game& game, SearchTask task) const {
  if (strength.visits) {
    task.budget = {.visits = strength.visits, .longest = task.budget.longest};
  } else {
    task.view = View{task.seed};
  }
  return Deliberation{*this, game, std::move(task)}.run();
}

}  // namespace ponnuki
