#pragma once

#include <array>

#include "solver/region.hpp"
#include "solver/spots.hpp"

namespace ponnuki {

// To capture a chain of so many stones decides any fight.
inline constexpr int kLargeChain = 12;

// The stones in a region, and whose turn it is.
struct Position {
  ByColor<Spots> stones;
  Spots ko;
  Color to_move;

  Position passed() const { return {stones, {}, opponent(to_move)}; }
};

// A region as a graph whose nodes, the spots, fit into one word. Where they would not, the largest
// chains are each contracted to one spot, on which nobody plays again.
class Layout {
 public:
  // What a spot has around it outside the region.
  struct Outside {
    std::uint8_t wall_sides = 0;
    std::uint8_t open_sides = 0;
    std::uint8_t wall_corners = 0;
  };

  static bool can_hold(const Board& board, const Region& region);
  Layout(const Board& board, const Region& region);

  Color defender() const { return defender_; }
  Color attacker() const { return opponent(defender_); }
  Spots all() const { return all_; }
  Spots group() const { return group_; }
  Spots fringe() const { return fringe_; }
  Spots contracted() const { return contracted_; }
  // Those whose capture ends the fight: the attacker's, and the chain that was asked about.
  Spots decisive() const { return decisive_; }
  bool is_exact() const { return is_exact_; }  // No contraction changes the fight.
  bool is_open() const { return is_open_; }    // It borders on empty points.
  const ByColor<Spots>& first_stones() const { return first_stones_; }

  Point point(int spot) const { return points_[spot]; }
  Spots spot(Point point) const { return spots_[point]; }  // None outside.

  // Where a stone of this colour is safe, because it touches something outside.
  Spots anchors(Color color) const { return anchors_[color]; }

  Spots neighbours(int spot) const { return neighbours_[spot]; }
  Spots diagonals(int spot) const { return diagonals_[spot]; }
  Outside outside(int spot) const { return outside_[spot]; }
  // How many more of its diagonals the attacker needs to make an eye there false.
  int diagonals_to_spare(int spot) const { return diagonals_to_spare_[spot]; }

  // All spots beside one of these.
  Spots around(Spots spots) const {
    Spots found;
    for (int byte = 0; byte < 8; ++byte) found |= around_[byte][spots.bits() >> 8 * byte & 255];
    return found;
  }

  // The seeds that lie `within`, and all of it that is joined to them.
  Spots flood(Spots seeds, Spots within) const {
    Spots found = seeds & within;
    for (Spots fresh = found; fresh.any(); found |= fresh) {
      fresh = (fresh.several() ? around(fresh) : neighbours(*fresh.begin())) & (within - found);
    }
    return found;
  }

  // Calls `visit` for each connected part of `whole` that has one of the seeds.
  template <typename Visitor>
  void for_each_part(Spots seeds, Spots whole, const Visitor& visit) const {
    for (seeds &= whole; seeds.any();) {
      const Spots part = flood(seeds.first(), whole);
      seeds -= part;
      visit(part);
    }
  }

  Spots empties(const Position& position) const {
    return all_ - position.stones[Color::black] - position.stones[Color::white];
  }
  Spots safe_stones(const Position& position, Color color) const {
    return flood(anchors_[color], position.stones[color]);
  }

 private:
  void number_spots(const Board& board, const Region& region);
  void link(const Board& board, const Region& region, Point point, bool has_islands);

  Color defender_;
  Spots all_;
  Spots group_;
  Spots fringe_;
  Spots contracted_;
  Spots decisive_;
  bool is_exact_ = true;
  bool is_open_ = false;
  ByColor<Spots> first_stones_;
  ByColor<Spots> anchors_;
  Points points_;
  PointMap<Spots> spots_{};
  std::array<Spots, Spots::kCapacity> neighbours_{};
  std::array<Spots, Spots::kCapacity> diagonals_{};
  std::array<Outside, Spots::kCapacity> outside_{};
  std::array<int, Spots::kCapacity> diagonals_to_spare_{};
  std::array<std::array<Spots, 256>, 8> around_{};  // For each byte of a set.
};

}  // namespace ponnuki
