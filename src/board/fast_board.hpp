#pragma once

#include <array>
#include <span>

#include "base/static_vector.hpp"
#include "board/liberty_set.hpp"
#include "board/neighbourhood.hpp"
#include "rules/game.hpp"

namespace ponnuki {

// Less the chains without liberties, which only a setup can make.
Board without_smothered_chains(const Board& board);

// The board that searches and playouts run on. It keeps exact liberty counts and each empty
// point's neighbourhood up to date move by move, never allocates, and is copied instead of undone.
// Of the repetition rules it knows only the simple ko.
class FastBoard {
 public:
  // Smothered chains are left out.
  FastBoard(const Board& board, Color to_move);

  // With the game's last moves and ko, as far as they lead up to a turn of `to_move`.
  FastBoard(const Game& game, Color to_move);

  FastBoard(const FastBoard& other) { *this = other; }
  FastBoard& operator=(const FastBoard& other);

  // For the side to move, which may pass. A suicide is carried out.
  void play(Point point);

  // Gives the turn to `color`, by a pass if need be.
  void give_turn(Color color) {
    if (to_move() != color) play(kPass);
  }

  // For an empty point: not a suicide, and not the retaking of a ko.
  bool is_legal(Point point) const {
    return point != ko() && !neighbourhood(point).is_suicide(to_move());
  }

  BoardSize size() const { return state_.size; }
  BoardHash hash() const { return state_.hash; }
  Color to_move() const { return state_.to_move; }
  Point ko() const { return state_.ko; }  // kPass if there is none.
  int stone_count(Color color) const { return state_.stones[color]; }
  Cell operator[](Point point) const { return cells_[point]; }
  std::span<const Point> empties() const { return {empties_.begin(), empties_.end()}; }

  // Meaningless unless the point is empty.
  Neighbourhood neighbourhood(Point point) const { return neighbourhoods_[point]; }

  // The move `age` (up to 2) turns before the last one; kPass if there was none.
  Point last_move(int age = 0) const { return state_.last_moves[age]; }

  // A chain is known by one of its stones, its head.
  Point head(Point stone) const { return heads_[stone]; }
  int chain_size(Point stone) const { return sizes_[heads_[stone]]; }
  LibertySet liberties(Point stone) const { return liberties_[heads_[stone]]; }
  int liberty_count(Point stone) const { return liberties(stone).count(); }

  template <typename Visitor>
  void for_each_stone(Point member, const Visitor& visit) const {
    Point point = member;
    do {
      visit(point);
      point = next_stones_[point];
    } while (point != member);
  }

  // A liberty is visited once for each stone beside it.
  template <typename Visitor>
  void for_each_liberty(Point member, const Visitor& visit) const {
    for_each_stone(member, [&](Point point) {
      for (const Point near : point.neighbours()) {
        if (cells_[near] == Cell::empty) visit(near);
      }
    });
  }

  // The heads of the chains beside a point, each once.
  StaticVector<Point, 5> chains_around(Point point) const {
    const auto [north, east, south, west] = point.neighbours();
    const Point a = heads_[north];
    const Point b = heads_[east];
    const Point c = heads_[south];
    const Point d = heads_[west];
    StaticVector<Point, 5> chains;
    chains.push_back_if(a > kEdgeHead, a);
    chains.push_back_if(all_of(b > kEdgeHead, b != a), b);
    chains.push_back_if(all_of(c > kEdgeHead, c != a, c != b), c);
    chains.push_back_if(all_of(d > kEdgeHead, d != a, d != b, d != c), d);
    return chains;
  }

  bool touches_chain(Point point, Point head) const {
    const auto [north, east, south, west] = point.neighbours();
    return !all_of(heads_[north] != head, heads_[east] != head, heads_[south] != head,
                   heads_[west] != head);
  }

 private:
  // Empty points and the border belong to two mock chains, so that look-ups need no test.
  static constexpr Point kEmptyHead = Point::from_index(0);
  static constexpr Point kEdgeHead = Point::from_index(1);

  // Unlike &&, this compiles to no branches.
  static constexpr bool all_of(auto... conditions) { return (conditions & ...) != 0; }

  struct State {
    BoardSize size;
    Color to_move;
    BoardHash hash{};
    Point ko = kPass;
    ByColor<int> stones{};
    std::array<Point, 3> last_moves{kPass, kPass, kPass};
  };

  void place(Color color, Point point);
  void join(Point head, Point point);
  void merge(Point head, Point absorbed);
  void remove_chain(Point head);
  void note_if_empty(Point point) { changed_.push_back_if(cells_[point] == Cell::empty, point); }
  void note_scarce_liberties(LibertySet liberties);
  void update_side(Point head) {
    sides_[head] = chain_side(cells_[head], liberties_[head].count());
  }
  void update_neighbourhood(Point point);

  State state_;
  PointMap<Cell> cells_;
  PointMap<Neighbourhood> neighbourhoods_;
  PointMap<Point> heads_;
  PointMap<Point> next_stones_;  // Each chain is a ring.

  // By head.
  PointMap<LibertySet> liberties_;
  PointMap<std::uint16_t> sizes_;
  PointMap<Side> sides_;

  StaticVector<Point, kMaxArea + 1> empties_;
  PointMap<std::uint16_t> empty_slots_;

  // The empty points whose neighbourhood a move may have changed, some more than once.
  // A captured stone notes itself and four diagonals; any other chain, at most three liberties.
  StaticVector<Point, 5 * kMaxArea + 32> changed_;
};

}  // namespace ponnuki
