#pragma once

#include "board/fast_board.hpp"
#include "judge/closing.hpp"
#include "solver/reading.hpp"
#include "tactics/reader.hpp"

namespace ponnuki {

// A finished position whose neutral points are being filled. Each side adds at once the stones that
// it then needs. Copies share their readers, and so their budget.
class ClosingBoard {
 public:
  struct Readers {
    Reader quick;
    Allowance for_solver;
  };

  ClosingBoard(const Board& board, Color first, const Verdicts& verdicts, const Borders& borders,
               Readers& readers);

  Color to_move() const { return board_.to_move(); }
  const Closing& closing() const { return closing_; }
  Score territory_lead(Color color) const;

  // A neutral point next to the side's own stones, where the new stone is safe.
  bool can_fill(Move move) const;
  void play(Move move);

  // Saves one chain that is in danger, if there is one: anywhere, or with a stone around `near`.
  bool mend_one(std::optional<Point> near = {});

 private:
  bool can_play(Move move) const;
  Points weak_chains(const FastBoard& board, Color color) const;
  bool is_capturable(const FastBoard& board, Point member) const;
  Success attack_by_solver(FastBoard board, Point member) const;
  bool is_double_threat(const FastBoard& board, Color owner, Point cut) const;
  bool has_cutting_point(const FastBoard& board, Point member) const;
  bool is_in_danger(const FastBoard& board, Point member) const;
  int danger_count(const FastBoard& board, Color color) const;
  bool needs_mending(Point member) const;
  std::optional<Point> best_remedy(Color color, Point member) const;

  FastBoard board_;
  Points points_;
  Readers& readers_;
  PointMap<bool> is_neutral_{};
  PointMap<bool> is_living_{};
  PointMap<bool> is_exempt_{};  // From reading.
  Closing closing_;
};

}  // namespace ponnuki
