#pragma once

#include "rules/game.hpp"
#include "solver/life_fight.hpp"
#include "solver/proof.hpp"
#include "solver/reading.hpp"

namespace ponnuki {

enum class Fate : std::uint8_t { unknown, alive, seki, ko, dead };

// What becomes of a group when one side moves first.
struct Solution {
  Color first;
  Color defender;
  Reading reading = {};  // The defender succeeds with a seki too.
  bool is_seki = false;
  bool is_proved = false;

  Fate fate() const;
  // For the side that moves first, from 0 to 1. An unknown fate counts by its promise.
  double worth() const;
  // The same result, and no less certain.
  bool confirms(const Solution& other) const {
    return reading.success == other.reading.success && is_seki == other.is_seki &&
           (is_proved || !other.is_proved);
  }
  // Of a later position, for the side that moves first there: no worse than what the `claim`
  // promised that side, and no less certain.
  bool bears_out(const Solution& claim) const;
};

// Answers questions about the group of one region, and remembers its reading between them.
class LifeSolver {
 public:
  LifeSolver(const Game& game, const Region& region);
  LifeSolver(const LifeSolver&) = delete;
  LifeSolver& operator=(const LifeSolver&) = delete;

  const Region& region() const { return region_; }

  Solution solve(Color first, Allowance& allowance);

  // How the side fares if it begins with this move. None if the region has no such move.
  std::optional<Solution> try_first(Color first, Point move, Allowance& allowance);

  // How the side whose turn it then is fares after a line. Moves outside the region count as
  // passes.
  Solution solve_after(const Variation& line, Allowance& allowance);

  // Only whether the group is captured, or gets two eyes, when nobody has a ko threat.
  enum class Goal { capture, two_eyes };
  ProofStatus probe(Color first, Allowance& allowance, Goal goal = Goal::capture);

 private:
  void begin(Color first);
  Solution solve_from_here(Color first, Allowance& allowance);
  void tell_seki_from_life(Solution& solution, Allowance& allowance);

  Region region_;
  Layout layout_;
  Move ko_;  // That the rules forbid now.
  LifeFight capture_;
  LifeFight eyes_;
  ProofSearch capture_search_;
  ProofSearch eyes_search_;
};

// That a group is not captured says only that one of its chains is not. So such a finding covers
// the chains for which it `holds` when each is read as a group of its own.
Points covered_stones(const Game& game, Region region,
                      const std::function<bool(LifeSolver&)>& holds);

}  // namespace ponnuki
