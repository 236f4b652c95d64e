#pragma once

#include <functional>
#include <memory>

#include "patterns/pattern_model.hpp"
#include "player/player.hpp"
#include "settings/settings.hpp"

namespace ponnuki {

// Called when the model is first needed, so that start-up need not wait for it.
using ModelSource = std::function<const PatternModel&()>;

// What one command adds to the settings' wishes for a search.
struct Request {
  Color color = Color::black;
  std::vector<Restriction> restrictions = {};
  bool cleanup = false;
  std::span<const Mark> marks = {};
  std::stop_token stop = {};
  Observer observer = {};
};

// Turns settings into searches, and keeps what lasts between them: the tree and the seed.
class Thinker {
 public:
  Thinker(const Settings& settings, ModelSource model, Clock clock, Log log);

  const PatternModel& model() const { return model_(); }
  void reseed(std::uint64_t seed) { seeds_ = Random{seed}; }

  // For a move in the game: at the chosen level, and within the clock's budget if there is one.
  Decision play(const Game& game, const Request& request, const std::optional<Budget>& on_clock);

  // By tree search, whatever the level and the player.
  Decision advise(const Game& game, const Request& request);

  // The same on every run, unless the settings ask for a time or for threads.
  Decision reproduce(const Game& game, const Request& request, std::optional<std::uint64_t> seed);

  // One search of the usual length, of all moves.
  Analysis examine(const Game& game, const Request& request);

  // Until the request is stopped.
  Analysis study(const Game& game, const Request& request);

 private:
  SearchTask task_for(const Request& request);
  Budget budget(const std::optional<Budget>& on_clock) const;
  Search& search(PlayerKind kind);
  Decision decide_at_level(const Game& game, SearchTask task, const EndingPolicy& manners);

  const Settings& settings_;
  ModelSource model_;
  Clock clock_;
  Log log_;
  Random seeds_;
  std::unique_ptr<Search> search_;
  std::pair<PlayerKind, int> search_made_for_;  // With its megabytes.
};

}  // namespace ponnuki
