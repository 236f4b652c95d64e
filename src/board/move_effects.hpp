#pragma once

#include "board/fast_board.hpp"

// What a move would do, worked out without playing it.
namespace ponnuki {

// 0, 1, 2, or 3 for more. A close estimate: of captured stones only those beside the move count,
// and two friendly chains are taken to have different liberties if one has three.
inline int liberties_after(const FastBoard& board, Color color, Point point) {
  constexpr int kEnough = 3;
  const Neighbourhood around = board.neighbourhood(point);
  int most_of_a_friend = 0;
  for (const Point near : point.neighbours()) {
    const int own = static_cast<int>(board[near] == stone(color)) * board.liberty_count(near);
    most_of_a_friend = std::max(most_of_a_friend, own);
  }
  const int direct =
      (around.empties() | (around.stones(opponent(color)) & around.in_atari())).count();
  if ((direct >= kEnough) | (most_of_a_friend > kEnough)) return kEnough;
  if (most_of_a_friend <= 1) return direct;

  StaticVector<Point, 9> found;
  for (const Point near : point.neighbours()) {
    const Cell cell = board[near];
    if (cell == stone(color)) continue;
    found.push_back_if(cell == Cell::empty || (is_stone(cell) && board.liberty_count(near) == 1),
                       near);
  }
  for (const Point near : point.neighbours()) {
    if (board[near] != stone(color)) continue;
    const LibertySet liberties = board.liberties(near);
    if (liberties.count() == 2) found.insert_unique(liberties.other_than(point));
    if (liberties.count() == 3) {
      // It brings two of its own. Any other that it does not touch makes a third.
      const Point head = board.head(near);
      const auto is_new = [&](Point other) { return !board.touches_chain(other, head); };
      const auto is_second_friend = [&](Point other) {
        return board[other] == stone(color) && board.head(other) != head &&
               board.liberty_count(other) > 1;
      };
      return std::ranges::any_of(found, is_new) ||
                     std::ranges::any_of(point.neighbours(), is_second_friend)
                 ? kEnough
                 : 2;
    }
  }
  return std::min(found.size(), kEnough);
}

// Leaves the move's own chain in atari and captures nothing.
inline bool is_self_atari(const FastBoard& board, Color color, Point point) {
  const Neighbourhood around = board.neighbourhood(point);
  if (around.empties().count() >= 2) return false;
  if ((around.stones(color) & around.with_more_liberties()).any()) return false;
  return !around.captures(color) && liberties_after(board, color, point) <= 1;
}

// The size of the chain that the move would be part of.
inline int chain_size_after(const FastBoard& board, Color color, Point point) {
  int stones = 1;
  for (const Point head : board.chains_around(point)) {
    if (board[head] == stone(color)) stones += board.chain_size(head);
  }
  return stones;
}

// Visits the head of each opposing chain beside a chain that has at most `most` liberties.
// Gives up after a dozen.
template <typename Visitor>
void for_each_weak_neighbour(const FastBoard& board, Point member, int most, const Visitor& visit) {
  const Cell enemy = stone(opponent(color_of(board[member])));
  StaticVector<Point, 12> heads;
  board.for_each_stone(member, [&](Point point) {
    for (const Point near : point.neighbours()) {
      const bool is_weak = (board[near] == enemy) & (board.liberty_count(near) <= most);
      if (is_weak && !heads.full()) heads.insert_unique(board.head(near));
    }
  });
  for (const Point head : heads) visit(head);
}

// Whether the side to move would give stones away with this self-atari and get nothing for them.
// Throw-ins and sacrifices that leave a dead shape have a purpose. Playouts never make the others,
// which is what keeps a seki standing.
bool is_pointless_sacrifice(const FastBoard& board, Point point);

// A suicide of several stones that leaves a vital point to play on. Where the rules allow it, it is
// a ko threat or wins a capturing race.
bool is_suicide_threat(const FastBoard& board, Point point);

// A legal move that can only hurt the side to move: a pointless sacrifice, or filling a false eye
// of a group that is short of liberties before an atari forces it.
inline bool is_harmful(const FastBoard& board, Point point) {
  const Color color = board.to_move();
  const Neighbourhood around = board.neighbourhood(point);
  if (around.is_enclosed_by(color) && !around.in_atari().any()) {
    return liberties_after(board, color, point) <= 2;
  }
  return is_self_atari(board, color, point) && is_pointless_sacrifice(board, point);
}

// Legal, not an eye of the side to move, and not harmful.
inline bool is_sensible(const FastBoard& board, Point point) {
  return board.is_legal(point) && !board.neighbourhood(point).is_eye(board.to_move()) &&
         !is_harmful(board, point);
}

}  // namespace ponnuki
