#include "engine/thinker.hpp"

#include <random>

#include "base/files.hpp"
#include "base/platform.hpp"
#include "evaluation/playout_evaluator.hpp"
#include "search/flat_search.hpp"
#include "search/tree_search.hpp"

namespace ponnuki {
namespace {

using Effort = Request::Effort;

constexpr int kMostDefaultThreads = 8;
constexpr int kRepeatableVisits = 10'000;

static_assert(Settings::kLevels == kStrongestLevel);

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

Decision Thinker::decide(const Game& game, const Request& request, const EndingPolicy& policy,
                         const std::optional<Budget>& on_clock) {
  const std::optional<int> level = request.at_full_strength ? std::nullopt : settings_.level;
  const PlayerKind kind = level || request.at_full_strength ? PlayerKind::tree : settings_.player;
  const Player player{search(kind),
                      level || kind == PlayerKind::flat ? playouts() : evaluator(game.size()),
                      level ? strength_of_level(*level) : Strength{}, policy};
  SearchTask task = task_for(request, player.evaluator);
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
  Evaluator& chosen = settings_.player == PlayerKind::flat ? playouts() : evaluator(game.size());
  SearchTask task = task_for(request, chosen);
  task.moves = moves_to_analyse(game, task);
  task.budget.may_stop_early = false;
  if (request.effort != Effort::priors_only)
    return search(settings_.player).run(game, task, chosen);

  Analysis analysis{.color = request.color, .candidates = {}};
  for (const auto [move, prior] : root_priors(game, task, chosen)) {
    analysis.candidates.push_back({.move = move, .prior = prior, .variation = {move}});
  }
  return analysis;
}

Appraisal Thinker::appraise(const Game& game, std::span<const Mark> marks,
                            const OutOfTime& out_of_time) {
  const Evidence evidence =
      playouts().survey(game.board(), game.rules(), {SurveyTask::Effort::count, out_of_time});
  const Judgement judgement{game, evidence, marks, out_of_time};
  return {judgement, {game, judgement.verdicts(), forecast(game, judgement)}};
}

SearchTask Thinker::task_for(const Request& request, const Evaluator& /*evaluator*/) {
  SearchTask task{
      .color = request.color,
      .restrictions = request.restrictions,
      .params = with_changes({}, settings_.search_changes),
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

Evaluator& Thinker::playouts() {
  if (!playouts_) playouts_ = std::make_unique<PlayoutEvaluator>(models_.patterns());
  return *playouts_;
}

Evaluator& Thinker::evaluator(BoardSize /*size*/) { return playouts(); }

}  // namespace ponnuki
