#include "engine/thinker.hpp"

#include <random>

#include "base/files.hpp"
#include "base/platform.hpp"
#include "player/level.hpp"
#include "search/flat_search.hpp"
#include "search/tree_search.hpp"

namespace ponnuki {
namespace {

constexpr int kMostDefaultThreads = 8;
constexpr int kReproduciblePlayouts = 10'000;

static_assert(Settings::kLevels == kStrongestLevel);

std::uint64_t fresh_seed() {
  return std::random_device{}() ^ static_cast<std::uint64_t>(wall_time().count() * 1e9);
}

}  // namespace

Thinker::Thinker(const Settings& settings, ModelSource model, Clock clock, Log log)
    : settings_{settings},
      model_{std::move(model)},
      clock_{std::move(clock)},
      log_{std::move(log)},
      seeds_{settings.seed ? *settings.seed : fresh_seed()} {}

Decision Thinker::play(const Game& game, const Request& request,
                       const std::optional<Budget>& on_clock) {
  SearchTask task = task_for(request);
  // A level is as strong on a slow machine as on a fast one, so only a clock can cut it short.
  task.budget = settings_.level ? on_clock.value_or(Budget{}) : budget(on_clock);
  return decide_at_level(
      game, std::move(task),
      {settings_.resign_below, request.cleanup, on_clock.has_value(), request.marks});
}

Decision Thinker::advise(const Game& game, const Request& request) {
  SearchTask task = task_for(request);
  task.budget = budget({});
  return decide(game, std::move(task), {.marks = request.marks}, search(PlayerKind::tree),
                model().playout_policy());
}

Decision Thinker::reproduce(const Game& game, const Request& request,
                            std::optional<std::uint64_t> seed) {
  SearchTask task = task_for(request);
  task.seed = seed.value_or(settings_.seed.value_or(0));
  task.budget = budget({});
  if (!settings_.move_time) {
    task.budget = {.playouts = settings_.playouts.value_or(kReproduciblePlayouts)};
    task.threads = settings_.threads.value_or(1);
  }
  if (search_) search_->forget();
  return decide_at_level(game, std::move(task), {});
}

Analysis Thinker::examine(const Game& game, const Request& request) {
  SearchTask task = task_for(request);
  task.moves = moves_to_study(game, task);
  task.budget = budget({});
  task.budget.may_stop_early = false;
  return search(settings_.player).run(game, task);
}

Analysis Thinker::study(const Game& game, const Request& request) {
  SearchTask task = task_for(request);
  task.moves = moves_to_study(game, task);
  return search(settings_.player).run(game, task);
}

Decision Thinker::decide_at_level(const Game& game, SearchTask task, const EndingPolicy& manners) {
  Search& searcher = search(settings_.level ? PlayerKind::tree : settings_.player);
  if (settings_.level) {
    set_level(task, *settings_.level);
    searcher.forget();  // Or analysis between the moves would make the level stronger.
  }
  return decide(game, std::move(task), manners, searcher, model().playout_policy());
}

SearchTask Thinker::task_for(const Request& request) {
  return {
      .color = request.color,
      .restrictions = request.restrictions,
      .threads = settings_.threads.value_or(std::min(platform::core_count(), kMostDefaultThreads)),
      .seed = seeds_.next(),
      .clock = clock_,
      .stop = request.stop,
      .observer = request.observer};
}

// Every limit that the user has set holds.
Budget Thinker::budget(const std::optional<Budget>& on_clock) const {
  Budget result = on_clock.value_or(Budget{});
  const bool is_counted = settings_.playouts.has_value();
  std::optional<Seconds> move_time = settings_.move_time;
  if (!move_time && !on_clock && !is_counted) move_time = Settings::kDefaultMoveTime;
  if (move_time) {
    result.usual = std::min(*move_time, result.usual.value_or(*move_time));
    result.longest = std::min(*move_time, result.longest.value_or(*move_time));
    result.may_stop_early = true;
  }
  if (is_counted) result = {.playouts = settings_.playouts, .longest = result.longest};
  return result;
}

Search& Thinker::search(PlayerKind kind) {
  const std::pair wanted{kind, settings_.memory_megabytes};
  if (search_ && search_made_for_ == wanted) return *search_;
  search_.reset();
  search_made_for_ = wanted;
  if (kind == PlayerKind::flat) {
    search_ = std::make_unique<FlatSearch>(model().playout_policy());
    return *search_;
  }
  const std::size_t bytes = settings_.memory_megabytes * kMegabyte;
  auto tree = std::make_unique<TreeSearch>(model(), bytes);
  if (tree->bytes() + kMegabyte < bytes) {
    log_.warning("There is not enough memory for a tree of {} MB; using {} MB",
                 settings_.memory_megabytes, tree->bytes() / kMegabyte);
  }
  search_ = std::move(tree);
  return *search_;
}

}  // namespace ponnuki
