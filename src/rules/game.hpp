#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "rules/board.hpp"
#include "rules/history.hpp"
#include "rules/rules.hpp"

namespace ponnuki {

enum class Legality { legal, off_board, occupied, suicide, repetition };

struct Placement {
  Point point;
  Cell cell;

  bool operator==(const Placement&) const = default;
};

// The placements that turn `from` into `to`.
std::vector<Placement> difference(const Board& from, const Board& to);

// A move, or a change to the position that no player made.
struct Step {
  std::optional<Move> move;
  std::vector<Placement> setup;
  Color to_move;  // Afterwards.

  bool operator==(const Step&) const = default;
};

// One game: its conditions, its position and how that came about. Either colour may move at any
// time, and a move after the end resumes the game.
class Game {
 public:
  static constexpr int kMaxMoves = 100'000;

  explicit Game(BoardSize size, const Rules& rules = kChinese);

  const Rules& rules() const { return rules_; }
  void set_rules(const Rules& rules) { rules_ = rules; }

  // Unless one is set, the rule set's komi for an even or a handicap game.
  Score komi() const;
  void set_komi(std::optional<Score> komi) { komi_ = komi; }

  int handicap() const { return handicap_; }
  void set_handicap(int stones) { handicap_ = stones; }
  void place_handicap(const Points& stones);

  // Changes points without capturing.
  void set_up(std::span<const Placement> placements, Color to_move);

  Legality legality(Move move) const;
  bool is_legal(Move move) const { return legality(move) == Legality::legal; }
  Points legal_points(Color color) const;

  // Also takes a suicide or a repetition that the rules forbid, since records hold such moves.
  // Throws an InputError off the board, on a stone and past kMaxMoves.
  void play(Move move);

  // Takes back the last move, and any setup after it. Needs move_count() > 0.
  void undo();

  void resign(Color loser) { resigned_ = loser; }
  std::optional<Color> resigned() const { return resigned_; }

  const Board& board() const { return board_; }
  BoardSize size() const { return board_.size(); }
  const History& history() const { return history_; }
  const std::vector<Step>& steps() const { return steps_; }
  Color to_move() const { return steps_.back().to_move; }
  int move_count() const { return tally().moves; }
  int captures_by(Color color) const { return tally().captures[color]; }
  int passes_by(Color color) const { return tally().passes[color]; }

  // The move `age` turns before the last one, unless a setup has come since.
  std::optional<Move> recent_move(int age = 0) const;
  bool has_just_passed(Color color) const { return recent_move() == Move{color, kPass}; }
  bool ended_by_passes() const { return tally().passes_in_a_row >= 2; }

  // Whether a stone has been played after two passes in a row.
  bool was_resumed() const { return tally().resumed; }

  // A resignation or a cycle without result: the endings that need no count.
  std::optional<Result> uncounted_result() const;
  bool is_over() const { return ended_by_passes() || uncounted_result(); }

  // Identifies the first `step_count` steps.
  std::uint64_t fingerprint(std::size_t step_count) const {
    return traces_[step_count - 1].tally.fingerprint;
  }
  std::uint64_t fingerprint() const { return tally().fingerprint; }

 private:
  struct Tally {
    int moves = 0;
    int passes_in_a_row = 0;
    bool resumed = false;
    ByColor<int> captures;
    ByColor<int> passes;
    std::uint64_t fingerprint = 0;
  };

  // What undo needs for each step.
  struct Trace {
    std::vector<Placement> overwritten;
    Tally tally;
  };

  const Tally& tally() const { return traces_.back().tally; }
  void record(Step step, Trace trace);
  void retract_step();

  Rules rules_;
  std::optional<Score> komi_;
  int handicap_ = 0;
  std::optional<Color> resigned_;
  Board board_;
  History history_;
  std::vector<Step> steps_;  // The first is always a setup, and two setups never follow each other.
  std::vector<Trace> traces_;
};

}  // namespace ponnuki
