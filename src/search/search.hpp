#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "base/clock.hpp"
#include "playout/ownership.hpp"
#include "rules/game.hpp"
#include "search/move_order.hpp"

namespace ponnuki {

// Counters are 32 bits wide.
inline constexpr int kMostPlayouts = 1'000'000'000;

// When a search ends. With no limit at all it runs until it is stopped.
struct Budget {
  std::optional<int> playouts = {};  // Exactly this many, unless the time runs out first.
  std::optional<Seconds> usual = {};
  std::optional<Seconds> longest = {};  // For when the choice is still in doubt.
  bool may_stop_early = false;          // Once the choice cannot change in the usual time.
};

// Keeps one side from some moves, or to them, for the first `turns` turns.
struct Restriction {
  enum class Kind { avoid, allow };

  Kind kind;
  Color color;
  Points points;
  int turns;
};

bool permits(const std::vector<Restriction>& restrictions, Move move, int turn);

// What a search found out about one move. Rates and leads are the mover's.
struct Candidate {
  Point move = kPass;
  int visits = 0;
  double win_rate = 0.5;
  Score lead = {};
  double prior = 0;
  Points variation = {};  // Begins with the move.
};

struct Analysis {
  Color color = Color::black;
  std::vector<Candidate> candidates;  // The best first; never empty.
  int playouts = 0;                   // Not counting those of earlier searches.
  double lead_deviation = 0;
  Ownership ownership;

  const Candidate& best() const { return candidates.front(); }
};

// Hears from a search while it runs, on the thread that called it.
struct Observer {
  std::function<void(const Analysis&)> report;
  Seconds interval{1};
};

struct SearchTask {
  Color color = Color::black;
  Points moves = {};     // The legal moves to choose from; not empty.
  Points favoured = {};  // Some of them, which get a fair hearing whatever their prior.
  std::vector<Restriction> restrictions = {};
  Sampling sampling = {};
  Budget budget = {};
  int threads = 1;
  std::uint64_t seed = 0;
  Clock clock = wall_time;
  std::stop_token stop = {};
  Observer observer = {};
};

class Search {
 public:
  virtual ~Search() = default;
  virtual Analysis run(const Game& game, const SearchTask& task) = 0;

  // Drops what earlier runs have left, so that the next one depends on its arguments alone.
  virtual void forget() {}
};

// The legal plays that fill no eye of one's own and give no stones away for nothing.
Points sensible_moves(const Game& game, Color color);

}  // namespace ponnuki
