#include "engine/thinker.hpp"

#include <random>

#include "base/files.hpp"
#include "base/platform.hpp"
#include "coach/purpose.hpp"
#include "evaluation/joint_survey.hpp"
#include "evaluation/network_evaluator.hpp"
#include "evaluation/playout_evaluator.hpp"
#include "judge/group_reading.hpp"
#include "search/flat_search.hpp"
#include "search/look.hpp"

namespace ponnuki {
namespace {

using Effort = Request::Effort;

constexpr int kMostDefaultThreads = 8;
constexpr int kRepeatablePlayouts = 10'000;
constexpr int kRepeatableNetworkVisits = 2'000;

// The network has learned nothing below 7x7, but down to here matches still favour it.
constexpr int kShortestSideForNetwork = 5;

// With time for fewer evaluations than this, the network could not even begin, and playouts move.
constexpr int kLeastEvaluations = 8;

// However late it is, a search evaluates its root and makes one visit.
constexpr int kEvaluationsPastDeadline = 2;

// Of the search that looks for anything better than a pass, or says who leads.
constexpr int visits_of_look(EvaluatorKind kind) {
  return kind == EvaluatorKind::network ? 300 : 2000;
}

constexpr int kPlayoutsToReview = 500;

// However long the clock, unless the user sets a time or a number of visits. A search that is in
// doubt may take twice as long.
constexpr Seconds kMostTimeOfMove{30};

static_assert(Settings::kLevels == kStrongestLevel);

EvaluatorKind default_evaluator(BoardSize size) {
  const bool is_tiny = std::min(size.columns, size.rows) < kShortestSideForNetwork;
  return is_tiny ? EvaluatorKind::playouts : EvaluatorKind::network;
}

std::uint64_t fresh_seed() {
  return std::random_device{}() ^ static_cast<std::uint64_t>(wall_time().count() * 1e9);
}

}  // namespace

Thinker::Thinker(const Settings& settings, const Models& models, Clock clock, Log log)
    : settings_{settings},
      models_{models},
      clock_{std::move(clock)},
      log_{std::move(log)},
      seeds_{settings.seed ? *settings.seed : fresh_seed()} {}

void Thinker::prepare(BoardSize size) {
  const EvaluatorKind kind = closing_evaluator(size, settings_.level.has_value(), settings_.player);
  evaluator(kind);
  if (kind == EvaluatorKind::network) time_of_evaluation(size);
}

Decision Thinker::decide(const Game& game, const Request& request, const EndingPolicy& policy,
                         std::optional<Budget> on_clock) {
  const std::optional<int> level = request.at_full_strength ? std::nullopt : settings_.level;
  const PlayerKind kind = level || request.at_full_strength ? PlayerKind::tree : settings_.player;
  EvaluatorKind closed_by = closing_evaluator(game.size(), level.has_value(), kind);
  if (on_clock && closed_by == EvaluatorKind::network) {
    const Seconds evaluation = time_of_evaluation(game.size());
    if (*on_clock->longest <= kLeastEvaluations * evaluation) {
      closed_by = EvaluatorKind::playouts;
    } else {
      *on_clock->longest -= kEvaluationsPastDeadline * evaluation;
      on_clock->usual = std::min(on_clock->usual, on_clock->longest);
    }
  }
  const EvaluatorKind evaluated_by = level ? EvaluatorKind::playouts : closed_by;
  const Strength strength = level ? strength_of_level(*level) : Strength{};
  Player player{search(kind), evaluator(evaluated_by), strength, policy, params_for(evaluated_by)};
  Player closer{closing_search_, evaluator(closed_by), {}, policy, params_for(closed_by)};
  closer.strength.visits = visits_of_look(closed_by);
  closer.strength.hopeless_share = strength.hopeless_share;
  closer.counter = &evaluator(EvaluatorKind::playouts);
  player.closer = &closer;
  closing_search_.forget();

  SearchTask task = task_for(request, evaluated_by);
  if (request.effort == Effort::usual) task.budget = usual_budget(on_clock);
  if (level) {
    // A level is as strong on a slow machine as on a fast one, so only a clock can cut it short.
    task.budget = on_clock.value_or(Budget{});
    task.threads = 1;
  }
  // Or an earlier analysis would make a level stronger, and change a repeatable answer.
  if (level || request.effort == Effort::repeatable) player.search.forget();
  return player.decide(game, std::move(task));
}

Analysis Thinker::analyse(const Game& game, const Request& request) {
  const EvaluatorKind evaluated_by = evaluator_for(game.size(), settings_.player);
  Evaluator& chosen = evaluator(evaluated_by);
  SearchTask task = task_for(request, evaluated_by);
  task.moves = moves_to_analyse(game, task);
  task.budget.may_stop_early = false;
  if (request.effort != Effort::priors_only) {
    return search(settings_.player).run(game, task, chosen);
  }

  Analysis analysis{.color = request.color, .candidates = {}};
  for (const auto [move, prior] : root_priors(game, task, chosen)) {
    analysis.candidates.push_back({.move = move, .prior = prior, .variation = {move}});
  }
  return analysis;
}

Appraisal Thinker::appraise(const Game& game, std::span<const Mark> marks,
                            const OutOfTime& out_of_time) {
  const bool is_open = marks.empty() && !game.ended_by_passes() && is_judged_by_network(game);
  Evaluator& surveyor = evaluator(is_open ? EvaluatorKind::network : EvaluatorKind::playouts);
  const Evidence evidence =
      joint_survey(game, surveyor, strongest_evaluator(game.size()), out_of_time);
  const Judgement judgement{game, read_groups(game, evidence, out_of_time), marks, out_of_time};
  return {judgement, reckon(game, judgement, [&] { return searched_lead(game); })};
}

// Black's.
Score Thinker::searched_lead(const Game& game) {
  const EvaluatorKind kind = strongest_for(game.size());
  const SearchTask task{.color = game.to_move(),
                        .params = params_for(kind),
                        .budget = {.visits = visits_of_look(kind)}};
  return lead_of(task.color, short_look(game, task, evaluator(kind)).best().lead);
}

// The network is the better judge of the stones in an open game, and playouts in a closed one.
bool Thinker::is_judged_by_network(const Game& game) {
  const auto finds_it_open = [&](EvaluatorKind kind) {
    const Evidence glance =
        evaluator(kind).survey(game.board(), game.rules(), {SurveyTask::Effort::glance});
    return open_points(game, glance) > most_open_points_to_close(game.size());
  };
  const bool has_hardly_begun = game.board().stone_count() < game.size().area() / 6;
  return strongest_for(game.size()) == EvaluatorKind::network &&
         (has_hardly_begun ||
          (finds_it_open(EvaluatorKind::network) && finds_it_open(EvaluatorKind::playouts)));
}

std::string Thinker::explain(const Game& game, Move move) {
  return explain_and_remark(game, move, strongest_evaluator(game.size()));
}

std::string Thinker::purpose_of(const Game& game, Move move) {
  const EvaluatorKind kind = strongest_for(game.size());
  return ponnuki::purpose_of(game, move, evaluator(kind), params_for(kind));
}

Review Thinker::review(const Game& game, const sgf::Record& record, ReviewTask task) {
  const EvaluatorKind kind = strongest_for(game.size());
  task.params = params_for(kind);
  if (settings_.playouts || settings_.move_time) {
    task.budget = usual_budget({});
    task.budget->may_stop_early = false;
  } else if (kind == EvaluatorKind::playouts) {
    task.budget = {.visits = kPlayoutsToReview};
  }
  task.threads = settings_.threads.value_or(platform::core_count());
  task.seed = settings_.seed.value_or(0);
  return review_game(game, record, task, evaluator(kind));
}

SearchTask Thinker::task_for(const Request& request, EvaluatorKind evaluator) {
  const bool is_network = evaluator == EvaluatorKind::network;
  SearchTask task{
      .color = request.color,
      .restrictions = request.restrictions,
      .params = params_for(evaluator),
      .budget = request.effort == Effort::until_stopped ? Budget{} : usual_budget({}),
      .threads = settings_.threads.value_or(std::min(platform::core_count(), kMostDefaultThreads)),
      .seed = seeds_.next(),
      .clock = clock_,
      .stop = request.stop,
      .observer = request.observer};
  if (request.effort != Effort::repeatable) return task;
  task.seed = request.seed.value_or(settings_.seed.value_or(0));
  if (!settings_.move_time) {
    task.budget = {.visits = settings_.playouts.value_or(is_network ? kRepeatableNetworkVisits
                                                                    : kRepeatablePlayouts)};
    task.threads = settings_.threads.value_or(1);
  }
  return task;
}

SearchParams Thinker::params_for(EvaluatorKind evaluator) const {
  return with_changes(evaluator == EvaluatorKind::network ? kNetworkParams : SearchParams{},
                      settings_.search_changes);
}

// Every limit that the user has set holds.
Budget Thinker::usual_budget(const std::optional<Budget>& on_clock) const {
  Budget result = on_clock.value_or(Budget{});
  const bool is_counted = settings_.playouts.has_value();
  std::optional<Seconds> move_time = settings_.move_time;
  if (!move_time && !on_clock && !is_counted) move_time = Settings::kDefaultMoveTime;
  if (!move_time && !is_counted) {
    result.may_stop_early |= result.usual > kMostTimeOfMove;
    result.usual = std::min(*result.usual, kMostTimeOfMove);
    result.longest = std::min(*result.longest, 2 * kMostTimeOfMove);
  }
  if (move_time) {
    result.usual = std::min(*move_time, result.usual.value_or(*move_time));
    result.longest = std::min(*move_time, result.longest.value_or(*move_time));
    result.may_stop_early = true;
  }
  if (is_counted) result = {.visits = settings_.playouts, .longest = result.longest};
  return result;
}

Search& Thinker::search(PlayerKind kind) {
  const std::pair wanted{kind, settings_.memory_megabytes};
  if (search_ && search_made_for_ == wanted) return *search_;
  search_.reset();
  search_made_for_ = wanted;
  if (kind == PlayerKind::flat) {
    search_ = std::make_unique<FlatSearch>();
    return *search_;
  }
  const std::size_t bytes = settings_.memory_megabytes * kMegabyte;
  auto tree = std::make_unique<TreeSearch>(bytes);
  if (tree->bytes() + kMegabyte < bytes) {
    log_.warning("There is not enough memory for a tree of {} MB; using {} MB",
                 settings_.memory_megabytes, tree->bytes() / kMegabyte);
  }
  search_ = std::move(tree);
  return *search_;
}

EvaluatorKind Thinker::evaluator_for(BoardSize size, PlayerKind player) const {
  if (player == PlayerKind::flat) return EvaluatorKind::playouts;
  return settings_.evaluator.value_or(default_evaluator(size));
}

// A level is the same opponent whatever the other settings are.
EvaluatorKind Thinker::closing_evaluator(BoardSize size, bool is_level, PlayerKind player) const {
  return is_level ? default_evaluator(size) : evaluator_for(size, player);
}

// The quicker of two, by an evaluator with nothing in its cache.
Seconds Thinker::time_of_evaluation(BoardSize size) {
  if (timed_size_ == size) return time_of_evaluation_;
  timed_size_ = size;
  time_of_evaluation_ = Seconds::max();
  for (int trial = 0; trial < 2; ++trial) {
    const std::unique_ptr<Evaluator> fresh = new_network();
    fresh->set_root(Game{size}, Color::black, 0);
    const Seconds start = clock_();
    fresh->evaluate();
    time_of_evaluation_ = std::min(time_of_evaluation_, clock_() - start);
  }
  return time_of_evaluation_;
}

Evaluator& Thinker::evaluator(EvaluatorKind kind) {
  if (!playouts_) playouts_ = std::make_unique<PlayoutEvaluator>(models_.patterns());
  if (kind == EvaluatorKind::playouts) return *playouts_;
  if (!network_) network_ = new_network();
  return *network_;
}

std::unique_ptr<Evaluator> Thinker::new_network() const {
  return std::make_unique<NetworkEvaluator>(
      models_.network(), std::make_unique<PlayoutEvaluator>(models_.patterns()), settings_.kernel);
}

}  // namespace ponnuki
