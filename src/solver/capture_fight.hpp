#pragma once

#include "solver/board_fight.hpp"

namespace ponnuki {

// Whether any of these chains, all of one colour, can be captured before it has six liberties.
class CaptureFight final : public BoardFight {
 public:
  CaptureFight(const FastBoard& start, Points targets)
      : BoardFight{start, opponent(color_of(start[targets.front()]))},
        targets_{std::move(targets)} {}

  std::optional<Leaf> leaf() const override;

 private:
  float suggest(Candidates& candidates) const override;
  int moves_needed(const FastBoard& position) const override;

  bool can_retake() const;
  int most_liberties_in_danger() const;
  void suggest_attacks(Point target, Candidates& candidates) const;
  void suggest_defences(Point target, Candidates& candidates) const;

  Points targets_;
};

}  // namespace ponnuki
