#pragma once

#include <optional>
#include <vector>

#include "rules/board_hash.hpp"
#include "rules/point.hpp"

namespace ponnuki {

// The stones that one play takes off the board.
struct Removal {
  Points captured;
  Points suicided;
};

// An arrangement of stones, and how a play changes it. Plain and exact: speed is FastBoard's job.
class Board {
 public:
  explicit Board(BoardSize size);

  BoardSize size() const { return size_; }
  BoardHash hash() const { return hash_; }
  Cell operator[](Point point) const { return cells_[point]; }

  // Changes one point and captures nothing.
  void set(Point point, Cell cell);

  // Puts a stone on an empty point, then removes the opposing chains without liberties, and then
  // its own chain if that has none.
  Removal play(Move move);

  Points all(Cell cell) const;
  int stone_count() const { return size_.area() - static_cast<int>(all(Cell::empty).size()); }
  bool is_empty() const { return stone_count() == 0; }
  bool touches(Point point, Cell cell) const;

  // The points joined to this one that hold the same: a chain of stones or an empty region.
  Points chain(Point point) const;
  std::vector<Points> chains() const;
  std::vector<Points> chains_largest_first() const;
  Points liberties(const Points& chain) const;

  // The colour of the stones around an empty region, if there are some and they have only one.
  std::optional<Color> surrounder(const Points& region) const;

  bool operator==(const Board&) const = default;

 private:
  // The chain at `point` if it has no liberty, and else nothing.
  Points smothered_chain(Point point) const;

  BoardSize size_;
  PointMap<Cell> cells_{};
  BoardHash hash_{};
};

}  // namespace ponnuki
