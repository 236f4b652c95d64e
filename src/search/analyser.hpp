#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "evaluation/evaluator.hpp"

namespace ponnuki {

// Counters are 32 bits wide.
inline constexpr int kMostVisits = 1'000'000'000;

// When a search ends. With no limit at all it runs until it is stopped.
struct Budget {
  std::optional<int> visits = {};  // Exactly this many new ones, unless the time runs out first.
  std::optional<Seconds> usual = {};
  std::optional<Seconds> longest = {};  // For when the choice is still in doubt.
  bool may_stop_early = false;          // Once the choice cannot change in the usual time.

  std::optional<Seconds> planned() const { return usual ? usual : longest; }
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
  // Standard errors. Without a visit, nothing is known.
  double win_rate_error = 1;
  Score lead_error{Score::kLimit};
};

// What a search found out about a position.
struct Analysis {
  Color color = Color::black;
  std::vector<Candidate> candidates;  // The best first; never empty.
  int new_visits = 0;
  Score lead_deviation = {};
  Ownership ownership = {};

  const Candidate& best() const { return candidates.front(); }
  std::optional<Candidate> find(Point move) const {
    const auto found = std::ranges::find(candidates, move, &Candidate::move);
    return found == candidates.end() ? std::nullopt : std::optional{*found};
  }
};

// Hears from a search while it runs, on the thread that called it.
struct Observer {
  std::function<void(const Analysis&)> report;
  Seconds interval{1};
};

// What to search, and for how long.
struct SearchTask {
  Color color = Color::black;
  Points moves = {};     // The legal moves to choose from. If none is given, all that are worth it.
  Points favoured = {};  // Some of them, which get a fair hearing whatever their prior.
  std::vector<Restriction> restrictions = {};
  Budget budget = {};
  bool refines_priors = true;     // By several looks at the root, which cost as much as visits.
  std::optional<View> view = {};  // For the first visits, where only the choice of move matters.
  int threads = 1;
  std::uint64_t seed = 0;
  Clock clock = wall_time;
  std::stop_token stop = {};
  OutOfTime out_of_time = {};  // Of longer work that the search is a part of.
  Observer observer = {};

  bool is_interrupted() const { return stop.stop_requested() || (out_of_time && out_of_time()); }
};

// Turns a position into an analysis. It reports what it finds, and chooses nothing.
class Analyser {
 public:
  virtual ~Analyser() = default;

  virtual Analysis analyse(const Game& game, SearchTask task) = 0;

  // Drops what earlier runs have left, so that the next one depends on its arguments alone.
  virtual void forget() {}
};

// Whether the play fills no eye of one's own, and gives no stones away for nothing.
bool is_worth_searching(const FastBoard& board, Point point, const Rules& rules);

// The legal plays that are worth searching.
Points sensible_moves(const Game& game, Color color);

// Those of the moves that the task's restrictions allow at the root.
Points permitted(Points moves, const SearchTask& task);

// The task's own moves, or else the permitted among the sensible ones and the pass. Never none.
Points root_moves(const Game& game, const SearchTask& task);

// The root's moves with their priors, the likeliest first. Sets the evaluator's root.
std::vector<WeightedMove> root_priors(const Game& game, const SearchTask& task,
                                      Evaluator& evaluator);

// The `wanted` likeliest moves and any that are just as likely, in order. It rearranges `moves`.
std::span<WeightedMove> likeliest(std::span<WeightedMove> moves, std::size_t wanted);

}  // namespace ponnuki
