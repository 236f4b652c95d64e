#pragma once

#include "solver/board_fight.hpp"
#include "solver/group_solver.hpp"

namespace ponnuki {

// The allowances of commands. A node takes up to 4 microseconds, and up to 12 in tactics.
inline constexpr int kNodesOfLife = 900'000;
inline constexpr int kNodesOfTactics = 340'000;

// The life of some stones with each side moving first.
struct Problem {
  Proof proof;
  Solution with_move;
  Solution without_move;  // If the side in question leaves it to the other.
  bool is_part = false;   // Of a group, whose other stones may fare otherwise.

  bool is_known() const {
    return with_move.fate() != Fate::unknown && without_move.fate() != Fate::unknown;
  }
  // From 0 to 1.
  double gain() const { return with_move.worth() - (1 - without_move.worth()); }
  // The pass if no move is known to gain anything.
  Point move() const;
  // What the proof's refutations back: the move's result, or without one a side's failure.
  const Solution* claim() const;
};

// A chain's life with each side moving first. If it cannot be saved, the attack is not read.
struct LifeStatus {
  Reading attack;
  Reading defence;
};

// A capturing race, for the side that moves first.
struct Race {
  Success lives;
  Success kills;
  Point move;
};

// Whether the evaluator helps to order the moves of a capture or a connection. For a small question
// that costs more than it saves.
enum class Advised { no, yes };

// Reads local fights in one position. The evaluator says which stones around a fight are safe,
// suggests moves, and estimates what cannot be proved.
class Solver {
 public:
  Solver(Game game, Evaluator& evaluator);

  const Game& game() const { return game_; }

  // Of the stone's chain, which lives only if it is never captured.
  Solution life(Point stone, Color first, Allowance& allowance);
  Problem problem(Point stone, Color color, Allowance& allowance);
  LifeStatus status(Point stone, Allowance& allowance);

  // Takes the board for a diagram, and finds the group for which `color`'s move matters most.
  std::optional<Problem> find_problem(Color color, Allowance& allowance);

  // The owner of `own` moves first.
  Race race(Point own, Point rival, Allowance& allowance);

  // Of any of these chains, which must have one colour.
  Reading capture(const Points& stones, Color first, Allowance& allowance,
                  Advised advised = Advised::yes);
  Reading connection(Point one, Point other, Color first, Allowance& allowance,
                     Advised advised = Advised::yes);

  // The stones that cannot be cut off from this one.
  Points connected_stones(Point stone, Allowance& allowance);

  // For many small questions: by reading alone, with no search to fall back on.
  Solution read_life(Point stone, Color first, Allowance& allowance);

  // This stone's chain and those that fight beside it. They need not share its fate.
  Points group(Point stone);

 private:
  struct Suspect {
    Region region;
    double interest;
  };

  bool can_breathe(const Points& stones) const;
  const Evidence& evidence();
  std::vector<Suspect> suspects(Color color, Allowance& allowance);
  void add_lines(Problem& problem, GroupSolver& solver, Allowance& allowance) const;
  void narrow_to_covered(Problem& problem, const Region& region, Allowance& allowance) const;
  GroupSolver solver_for(const Points& stones);
  Reading read(BoardFight& fight, const Points& stones, Allowance& allowance, Advised advised);

  Game game_;
  Evaluator& evaluator_;
  std::optional<Evidence> evidence_;
};

}  // namespace ponnuki
