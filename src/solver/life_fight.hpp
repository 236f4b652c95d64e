#pragma once

#include "solver/eye_shapes.hpp"
#include "solver/fight.hpp"
#include "solver/heuristic.hpp"

namespace ponnuki {

// A fight over a group, with every legal move in its region. If the attacker is the prover, the
// question is whether the group can be captured, and else whether it can make two eyes or get out.
// A seki is a no to both. It ends in a capture, life by Benson's algorithm, a vast eye, an exit, or
// no room for two eyes.
class LifeFight final : public Fight {
 public:
  LifeFight(const Layout& layout, const Position& start, Color prover, bool suicide_allowed,
            const Heuristic& heuristic)
      : layout_{layout},
        heuristic_{heuristic},
        prover_{prover},
        suicide_allowed_{suicide_allowed},
        line_{start} {}

  Color prover() const override { return prover_; }
  Color to_move() const override { return position().to_move; }
  std::uint64_t key() const override;
  std::optional<Leaf> leaf() const override;
  float list_branches(std::vector<Branch>& branches) const override;
  void play(Point move) override;
  void undo() override { line_.pop_back(); }
  Spots before_capture(const Branch& branch, Spots zone) const override;
  Spots with_illegal_moves(Spots zone, Spots relevant) const override;

  bool is_vacant(Point point) const {
    return layout_.spot(point).meets(layout_.empties(position()) - layout_.contracted());
  }
  void restart(const Position& start) { line_ = {start}; }
  const Position& position() const { return line_.back(); }
  Spots last_stone() const;

 private:
  Spots closed(Spots zone, Spots unusable = {}) const;

  const Layout& layout_;
  Heuristic heuristic_;
  mutable EyeShapes shapes_{layout_};
  Color prover_;
  bool suicide_allowed_;
  std::vector<Position> line_;
};

}  // namespace ponnuki
