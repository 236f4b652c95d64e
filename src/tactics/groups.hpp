#pragma once

#include "board/fast_board.hpp"

namespace ponnuki {

// Chains that one move cannot cut apart: they share two liberties, as across a diagonal or a bamboo
// joint, or one where the opponent would stand in atari, as in a tiger's mouth or an eye. Nothing
// is read out, so this is a guess.
class Groups {
 public:
  explicit Groups(const FastBoard& board);

  // A group is known by one of its stones.
  Point head(Point stone) const;
  int liberty_count(Point stone) const { return liberties_[head(stone)]; }

 private:
  void join_across(Point liberty, std::vector<std::pair<Point, Point>>& touching);

  const FastBoard& board_;
  PointMap<Point> joined_to_{};  // By a chain's head; kPass for the head of its group.
  PointMap<std::int16_t> liberties_{};
};

}  // namespace ponnuki
