#include "engine/thinker.hpp"

#include <random>

#include "base/files.hpp"
#include "base/platform.hpp"
#include "coach/problem.hpp"
#include "coach/purpose.hpp"
#include "evaluation/network_evaluator.hpp"
#include "remote/analyser.hpp"
#include "search/flat_search.hpp"
#include "search/tree_search.hpp"

namespace ponnuki {
namespace {

using Effort = Request::Effort;

constexpr int kMostDefaultThreads = 8;
constexpr int kRepeatableVisits = 2000;

// The network has learned nothing below 7x7, but down to here matches still favour it.
constexpr int kShortestSideForNetwork = 5;

// However late it is, a search evaluates its root and makes one visit. A person's move takes about
// two evaluations more, and the judge's first look one.
constexpr int kEvaluationsPastDeadline = 2;
constexpr int kLeastEvaluations = 6;

// A clock always leaves room for this. Where the network needs more, playouts make the move.
constexpr Seconds kTimeOfInstantMove{0.008};

// However long the clock, unless the user sets a time or a number of visits. A search that is in
// doubt may take twice as long.
constexpr Seconds kMostTimeOfMove{30};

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
  const bool is_flat = settings_.player == PlayerKind::flat && settings_.is_full_strength();
  if (!is_flat) time_of_evaluation(size);
}

Decision Thinker::decide(const Game& game, const Request& request, std::optional<Rank> rank,
                         const EndingPolicy& policy, std::optional<Budget> on_clock) {
  const PlayerKind kind = rank || request.at_full_strength ? PlayerKind::tree : settings_.player;
  Strength strength = rank ? strength_of(*rank, game.size()) : Strength{};
  EvaluatorKind judge =
      kind == PlayerKind::flat ? EvaluatorKind::playouts : default_evaluator(game.size());
  // A rank is the same opponent whatever the other settings are.
  EvaluatorKind searcher = rank ? judge : chosen_evaluator(game.size(), kind);
  if (on_clock && kind == PlayerKind::tree) {
    const Seconds evaluation = time_of_evaluation(game.size());
    if (*on_clock->longest + kTimeOfInstantMove < kLeastEvaluations * evaluation) {
      judge = searcher = EvaluatorKind::playouts;
      strength.imitation.reset();
    } else {
      on_clock->longest =
          std::max(*on_clock->longest - kEvaluationsPastDeadline * evaluation, Seconds{0});
      on_clock->usual = std::min(on_clock->usual, on_clock->longest);
    }
  }
  const Player player{analyser(kind, searcher), evaluator(judge), strength, policy,
                      strength.imitation ? &people() : nullptr};

  SearchTask task = task_for(request);
  if (request.effort == Effort::usual) task.budget = usual_budget(on_clock);
  if (rank) {
    // A rank is as strong on a slow machine as on a fast one, so only a clock can cut it short.
    task.budget = on_clock.value_or(Budget{});
    task.threads = 1;
  }
  // Or an earlier analysis would make a rank stronger, and change a repeatable answer.
  if (rank || request.effort == Effort::repeatable) player.analyser.forget();
  return player.decide(game, std::move(task));
}

Analysis Thinker::analyse(const Game& game, const Request& request) {
  const EvaluatorKind kind = chosen_evaluator(game.size(), settings_.player);
  SearchTask task = task_for(request);
  task.budget.may_stop_early = false;
  if (request.effort != Effort::priors_only) {
    return analyser(settings_.player, kind).analyse(game, task);
  }

  Analysis analysis{.color = request.color, .candidates = {}};
  for (const auto [move, prior] : root_priors(game, task, evaluator(kind))) {
    analysis.candidates.push_back({.move = move, .prior = prior, .variation = {move}});
  }
  return analysis;
}

HumanPolicy& Thinker::people() {
  return people_ ? *people_ : people_.emplace(models_.network(), settings_.kernel);
}

Examiner Thinker::examiner(const Game& game) {
  return {best_evaluator(game.size()), people(), {.area = problem_area(game).value_or(Points{})}};
}

std::string Thinker::explain(const Game& game, Move move) {
  return explain_and_remark(game, move, examiner(game));
}

std::string Thinker::purpose_of(const Game& game, Move move) {
  return ponnuki::purpose_of(game, move, examiner(game));
}

std::string Thinker::appraisal_of(const Game& game, Move move) {
  return ponnuki::appraisal_of(game, move, examiner(game));
}

Review Thinker::review(Review blank, ReviewTask task) {
  if (!settings_.errand.analyser.empty() && !other_analyser_) {
    other_analyser_ =
        std::make_unique<remote::KataAnalyser>(remote::Launch{settings_.errand.analyser});
  }
  task.means.analyser = other_analyser_.get();
  task.means.params = with_changes({}, settings_.search_changes);
  task.means.seed = settings_.seed.value_or(0);
  if (settings_.playouts || settings_.move_time) {
    task.budget = usual_budget({});
    task.budget->may_stop_early = false;
  }
  task.rank = settings_.rank;
  task.threads = settings_.threads.value_or(platform::core_count());
  blank.effort = review_effort();
  const Evaluator& own = best_evaluator(blank.game.size());
  return review_game(std::move(blank), task, own, people());
}

// Not the analyser's command, since a review is passed around.
std::string Thinker::review_effort() const {
  std::vector<std::string> options;
  if (settings_.playouts) options.push_back(fmt::format("playouts {}", *settings_.playouts));
  if (settings_.move_time) {
    options.push_back(fmt::format("move-time {}", settings_.move_time->count()));
  }
  if (settings_.rank) options.push_back("rank " + to_string(*settings_.rank));
  if (!settings_.errand.analyser.empty()) {
    options.push_back(
        fmt::format("analyser {:x}", std::hash<std::string>{}(settings_.errand.analyser)));
  }
  return join(options, ", ");
}

SearchTask Thinker::task_for(const Request& request) {
  SearchTask task{
      .color = request.color,
      .restrictions = request.restrictions,
      .budget = request.effort == Effort::until_stopped ? Budget{} : usual_budget({}),
      .threads = settings_.threads.value_or(std::min(platform::core_count(), kMostDefaultThreads)),
      .seed = seeds_.next(),
      .clock = clock_,
      .stop = request.stop,
      .observer = request.observer};
  if (request.effort != Effort::repeatable) return task;
  task.seed = request.seed.value_or(settings_.seed.value_or(0));
  if (!settings_.move_time) {
    task.budget = {.visits = settings_.playouts.value_or(kRepeatableVisits)};
    task.threads = settings_.threads.value_or(1);
  }
  return task;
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

Analyser& Thinker::analyser(PlayerKind player, EvaluatorKind kind) {
  const Design design{player, kind, with_changes({}, settings_.search_changes),
                      settings_.memory_megabytes};
  if (analyser_ && design_ == design) return *analyser_;
  analyser_.reset();
  design_ = design;
  if (player == PlayerKind::flat) {
    return *(analyser_ = std::make_unique<FlatSearch>(single_playouts_));
  }
  const std::size_t bytes = design.megabytes * kMegabyte;
  auto tree = std::make_unique<TreeSearch>(evaluator(kind), design.params, bytes);
  if (tree->bytes() + kMegabyte < bytes) {
    log_.warning("There is not enough memory for a tree of {} MB; using {} MB", design.megabytes,
                 tree->bytes() / kMegabyte);
  }
  return *(analyser_ = std::move(tree));
}

EvaluatorKind Thinker::chosen_evaluator(BoardSize size, PlayerKind player) const {
  if (player == PlayerKind::flat) return EvaluatorKind::playouts;
  return settings_.evaluator.value_or(default_evaluator(size));
}

Evaluator& Thinker::evaluator(EvaluatorKind kind) {
  if (kind == EvaluatorKind::playouts) return playouts_;
  if (!network_) network_ = std::make_unique<NetworkEvaluator>(models_.network(), settings_.kernel);
  return *network_;
}

Evaluator& Thinker::best_evaluator(BoardSize size) { return evaluator(default_evaluator(size)); }

// The quicker of two, by an evaluator with nothing in its cache.
Seconds Thinker::time_of_evaluation(BoardSize size) {
  if (timed_size_ == size) return time_of_evaluation_;
  timed_size_ = size;
  time_of_evaluation_ = Seconds::max();
  for (int trial = 0; trial < 2; ++trial) {
    const auto fresh = std::make_unique<NetworkEvaluator>(models_.network(), settings_.kernel);
    fresh->set_root(Game{size}, Color::black, 0);
    const Seconds start = clock_();
    fresh->evaluate();
    time_of_evaluation_ = std::min(time_of_evaluation_, clock_() - start);
  }
  return time_of_evaluation_;
}

}  // namespace ponnuki
