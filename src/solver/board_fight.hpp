#pragma once

#include <deque>

#include "board/fast_board.hpp"
#include "solver/fight.hpp"
#include "solver/reading.hpp"

namespace ponnuki {

// A fight that may run anywhere on the board, so only likely moves are tried, and the answer is an
// estimate. It is kept finite by the prover's slack: the number of its moves that may threaten
// nothing.
class BoardFight : public Fight {
 public:
  BoardFight(const FastBoard& start, Color prover)
      : prover_{prover}, steps_{{start, 0, 0}}, scratch_{start} {}

  // With ever more slack until the prover succeeds, and then again with a broader choice of moves.
  Reading read(Allowance& allowance, const Adviser& adviser = {});

  // With this first move, as deep and as broad as that reading came. Unknown for a move that
  // has no part in the fight.
  Reading try_first(Point move, Allowance& allowance);

  Color prover() const final { return prover_; }
  Color to_move() const final { return board().to_move(); }
  std::uint64_t key() const final;
  float list_branches(std::vector<Branch>& branches) const final;
  void play(Point move) final;
  void undo() final { --depth_; }

 protected:
  // Likely moves, with a merit for each reason to try them.
  class Candidates {
   public:
    explicit Candidates(const FastBoard& board) : board_{board} {}

    void add(Point point, float merit);
    void add_liberties(Point stone, float merit);
    // The empty points beside its liberties: nets and approach moves, or jumps.
    void add_second_liberties(Point stone, float merit);
    // Its liberties, and those of the neighbours that it could race.
    void add_rescues(Point stone, float merit);

    // The liberties of all weak chains whose fate may bear on its own.
    void add_entanglements(Point stone, float merit);

    const auto& moves() const { return moves_; }

   private:
    const FastBoard& board_;
    StaticVector<std::pair<Point, float>, 64> moves_;
  };

  const FastBoard& board() const { return steps_[depth_].board; }
  bool is_broad() const { return is_broad_; }
  int needed() const { return steps_[depth_].needed; }
  int slack() const { return steps_[depth_].slack; }

  // Returns the logarithm of the odds that the prover wins.
  virtual float suggest(Candidates& candidates) const = 0;
  // How many more moves in a row the prover would need there.
  virtual int moves_needed(const FastBoard& position) const = 0;

 private:
  struct Step {
    FastBoard board;
    int slack;
    int needed;
  };

  int slack_after(const FastBoard& next, int needed) const;

  Color prover_;
  std::deque<Step> steps_;
  std::size_t depth_ = 0;
  bool is_broad_ = false;
  struct {
    int slack = 0;
    bool is_broad = false;
  } finished_;
  mutable FastBoard scratch_;
};

}  // namespace ponnuki
