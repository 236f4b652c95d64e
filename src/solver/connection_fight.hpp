#pragma once

#include "solver/board_fight.hpp"
#include "tactics/reader.hpp"

namespace ponnuki {

// Whether two chains of one colour can be joined into one that no ladder captures.
class ConnectionFight final : public BoardFight {
 public:
  ConnectionFight(const FastBoard& start, Point one, Point other)
      : BoardFight{start, color_of(start[one])}, ends_{one, other} {}

  std::optional<Leaf> leaf() const override;

 private:
  float suggest(Candidates& candidates) const override;
  int moves_needed(const FastBoard& position) const override;

  bool is_joined(const FastBoard& position) const;

  std::array<Point, 2> ends_;
  mutable Reader ladders_ = Reader::for_ladders();
};

// For each point, how many moves in a row would join it to this chain, by filling points or by
// capturing. It is kFarApart from `most` + 1 on, and may be anywhere once the `goal` has been
// reached. `most` is at most 6.
inline constexpr std::uint8_t kFarApart = 20;
PointMap<std::uint8_t> moves_to_join(const FastBoard& board, Point chain, int most,
                                     Point goal = kPass);

}  // namespace ponnuki
