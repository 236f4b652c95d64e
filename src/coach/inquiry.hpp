#pragma once

#include "coach/comparison.hpp"
#include "coach/finding.hpp"
#include "solver/solver.hpp"

// The questions that the coach puts to the solver.
namespace ponnuki {

enum class Question { capture, life, connection };

// How the mover's opponent fares, whose turn it is after a move.
struct Answer {
  Success success = Success::unknown;
  Variation line = {};  // Begins with that move.
  bool is_seki = false;
  bool is_proved = false;

  bool is_known() const { return success != Success::unknown; }
};

// One question, asked after each of the two moves.
struct Trial {
  Question question;
  Points stones;
  Points others = {};  // Of a connection.
  Answer after_better = {};
  Answer after_played = {};

  // Whether the move played gives the opponent something that the better one does not.
  bool tells_moves_apart() const;
};

struct Proofs {
  std::vector<Trial> trials = {};
  Answer played_stone = {};  // Whether the move's own chain can be captured.
  // Whether the stones that a wasted move looks after could have fared otherwise after a pass.
  std::optional<Answer> idle_stones = {};
};

// In full, reading is longer, and a local search estimates a group that has too much room for it.
// Only lessons get that for a group's life.
enum class Thoroughness { quick, full };

// Whose answers have established a finding that is read out or proved.
Question question_behind(const Finding& found);

// In nodes.
int allowance_of(Question question, Thoroughness thoroughness);

// After a move in this game. `other` is the far end of a connection.
Answer ask(const Game& game, Move move, Question question, Point stone, Point other,
           Evaluator& evaluator, int nodes, Thoroughness thoroughness = Thoroughness::quick);

// Starts from what changes hands between the two lines.
Proofs inquire(const Game& game, const Comparison& comparison, Evaluator& evaluator,
               Thoroughness thoroughness);

// The chain that a move takes, adds to or defends, though by the searches a pass would have left it
// just as dead or as safe.
std::optional<Points> idle_stones(const Board& board, const Comparison& comparison);

}  // namespace ponnuki
