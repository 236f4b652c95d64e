#include "board/fast_board.hpp"

#include <utility>

namespace ponnuki {

Board without_smothered_chains(const Board& board) {
  Board cleared = board;
  for (const Points& chain : board.chains()) {
    if (!board.liberties(chain).empty()) continue;
    for (const Point point : chain) cleared.set(point, Cell::empty);
  }
  return cleared;
}

FastBoard::FastBoard(const Board& board, Color to_move)
    : state_{board.size(), to_move},
      cells_{},
      neighbourhoods_{},
      heads_{},
      next_stones_{},
      liberties_{},
      sizes_{},
      sides_{},
      empty_slots_{} {
  cells_.fill(Cell::edge);
  heads_.fill(kEdgeHead);
  sides_[kEdgeHead] = Side::edge;
  const Points points = board.size().points();
  for (const Point point : points) {
    cells_[point] = Cell::empty;
    heads_[point] = kEmptyHead;
    empty_slots_[point] = static_cast<std::uint16_t>(empties_.size());
    empties_.push_back(point);
  }
  // Every chain keeps a liberty, so no order of placing them captures anything.
  const Board stones = without_smothered_chains(board);
  for (const Point point : points) {
    if (is_stone(stones[point])) place(color_of(stones[point]), point);
    changed_.clear();
  }
  for (const Point point : empties_) update_neighbourhood(point);
}

FastBoard::FastBoard(const Game& game, Color to_move) : FastBoard{game.board(), to_move} {
  Color mover = opponent(to_move);
  for (int age = 0; age < std::ssize(state_.last_moves); ++age, mover = opponent(mover)) {
    const std::optional<Move> move = game.recent_move(age);
    if (!move || move->color != mover) break;
    state_.last_moves[age] = move->point;
  }
  const Point last = last_move();
  if (!is_stone(cells_[last])) {
    state_.last_moves[0] = kPass;
    return;
  }
  if (chain_size(last) == 1 && liberty_count(last) == 1) {
    const Point retake = liberties(last).only();
    if (game.legality({to_move, retake}) == Legality::repetition) state_.ko = retake;
  }
}

FastBoard& FastBoard::operator=(const FastBoard& other) {
  if (this == &other) return *this;
  state_ = other.state_;
  cells_.copy_from(other.cells_, size());
  neighbourhoods_.copy_from(other.neighbourhoods_, size());
  heads_.copy_from(other.heads_, size());
  next_stones_.copy_from(other.next_stones_, size());
  liberties_.copy_from(other.liberties_, size());
  sizes_.copy_from(other.sizes_, size());
  sides_.copy_from(other.sides_, size());
  empty_slots_.copy_from(other.empty_slots_, size());
  empties_ = other.empties_;
  return *this;
}

void FastBoard::play(Point point) {
  const Color color = to_move();
  state_.to_move = opponent(color);
  state_.last_moves = {point, last_move(0), last_move(1)};
  state_.ko = kPass;
  changed_.clear();
  if (point.is_pass()) return;

  const Neighbourhood around = neighbourhoods_[point];
  const int empties_before = empties_.size();
  place(color, point);
  const bool took_one_stone = empties_.size() == empties_before && cells_[point] != Cell::empty;
  if (took_one_stone && around.is_enclosed_by(opponent(color))) {
    state_.ko = empties_.back();
  }
  for (const Point changed : changed_) update_neighbourhood(changed);
}

inline void FastBoard::place(Color color, Point point) {
  const Point moved = empties_.back();
  empty_slots_[moved] = empty_slots_[point];
  empties_[empty_slots_[point]] = moved;
  empties_.pop_back();
  cells_[point] = stone(color);
  state_.hash = toggled(state_.hash, color, point);
  ++state_.stones[color];
  for (const Point near : point.neighbours()) note_if_empty(near);
  for (const Point near : point.diagonals()) note_if_empty(near);

  StaticVector<Point, 5> friends;
  StaticVector<Point, 5> captives;
  for (const Point head : chains_around(point)) {
    liberties_[head].remove(point);
    const LibertySet left = liberties_[head];
    const bool is_friend = cells_[head] == stone(color);
    friends.push_back_if(is_friend, head);
    captives.push_back_if(all_of(!is_friend, left.count() == 0), head);
    update_side(head);
    note_scarce_liberties(left);
  }

  // The stone joins the largest of its friends, which then absorbs the others.
  Point head = point;
  sizes_[point] = 0;
  liberties_[point] = {};
  next_stones_[point] = point;
  for (const Point other : friends) head = sizes_[other] > sizes_[head] ? other : head;
  join(head, point);
  if (friends.size() > 1) {
    for (const Point other : friends) {
      if (other != head) merge(head, other);
    }
  }

  for (const Point captive : captives) remove_chain(captive);
  update_side(head);
  if (liberties_[head].count() == 0) remove_chain(head);
}

inline void FastBoard::join(Point head, Point point) {
  LibertySet liberties = liberties_[head];
  for (const Point near : point.neighbours()) {
    const bool is_empty = cells_[near] == Cell::empty;
    // A border point's neighbours may lie off the grid, so the stone stands in for it.
    liberties.add_if(all_of(is_empty, !touches_chain(is_empty ? near : point, head)), near);
  }
  liberties_[head] = liberties;
  heads_[point] = head;
  ++sizes_[head];
  std::swap(next_stones_[head], next_stones_[point]);
}

void FastBoard::merge(Point head, Point absorbed) {
  LibertySet liberties = liberties_[head];
  for_each_stone(absorbed, [&](Point point) {
    for (const Point near : point.neighbours()) {
      if (cells_[near] == Cell::empty) liberties.add_if(!touches_chain(near, head), near);
    }
    heads_[point] = head;
  });
  liberties_[head] = liberties;
  sizes_[head] += sizes_[absorbed];
  std::swap(next_stones_[head], next_stones_[absorbed]);
}

void FastBoard::remove_chain(Point head) {
  const Color color = color_of(cells_[head]);
  state_.stones[color] -= sizes_[head];
  for_each_stone(head, [&](Point point) {
    for (const Point near : point.diagonals()) note_if_empty(near);
    cells_[point] = Cell::empty;
    heads_[point] = kEmptyHead;
    state_.hash = toggled(state_.hash, color, point);
    empty_slots_[point] = static_cast<std::uint16_t>(empties_.size());
    empties_.push_back(point);
    changed_.push_back(point);
    for (const Point relieved : chains_around(point)) {
      if (relieved == head) continue;
      note_scarce_liberties(liberties_[relieved]);
      liberties_[relieved].add(point);
      update_side(relieved);
    }
  });
}

// A chain's Side is seen from its liberties, and can only change while it has at most two.
inline void FastBoard::note_scarce_liberties(LibertySet liberties) {
  changed_.push_back_if(liberties.count() == 1, liberties.only());
  if (liberties.count() == 2) {
    for (const Point liberty : liberties.both()) changed_.push_back(liberty);
  }
}

inline void FastBoard::update_neighbourhood(Point point) {
  const auto beside = point.neighbours();
  const auto diagonals = point.diagonals();
  const auto bits = [&](int direction) {
    return Neighbourhood::bits(direction, sides_[heads_[beside[direction]]],
                               cells_[diagonals[direction]]);
  };
  neighbourhoods_[point] = Neighbourhood{bits(0) | bits(1) | bits(2) | bits(3)};
}

}  // namespace ponnuki
