#include "tactics/reader.hpp"

#include "board/move_effects.hpp"

namespace ponnuki {
namespace {

// Deeper than this only ladders are followed, and no deeper than one across the largest board.
constexpr int kWideDepth = 7;
constexpr int kMaxDepth = 110;

template <typename Moves>
void add(Moves& moves, Point point) {
  if (!moves.full()) moves.insert_unique(point);
}

template <typename Moves>
void add_liberties(Moves& moves, const FastBoard& board, Point member) {
  const LibertySet liberties = board.liberties(member);
  if (liberties.count() == 1) return add(moves, liberties.only());
  if (liberties.count() == 2) {
    for (const Point point : liberties.both()) add(moves, point);
    return;
  }
  board.for_each_liberty(member, [&](Point point) { add(moves, point); });
}

// The empty points beside the moves from `first` on: nets and approach moves, or jumps.
template <typename Moves>
void add_next_to(Moves& moves, const FastBoard& board, int first) {
  for (int i = first, end = moves.size(); i < end; ++i) {
    for (const Point near : moves[i].neighbours()) {
      if (board[near] == Cell::empty) add(moves, near);
    }
  }
}

// The liberties with the most room behind them are the likeliest to decide.
template <typename Moves>
void sort_by_room(Moves& moves, const FastBoard& board) {
  const auto room = [&](Point point) { return board.neighbourhood(point).empties().count(); };
  for (int i = 1; i < moves.size(); ++i) {
    for (int j = i; j > 0 && room(moves[j]) > room(moves[j - 1]); --j) {
      std::swap(moves[j], moves[j - 1]);
    }
  }
}

// Whether capturing this stone in atari would lose the capturing stones at once.
bool is_snapback(const FastBoard& board, Point target) {
  const Point capture = board.liberties(target).only();
  const Color attacker = board.to_move();
  if (board.chain_size(target) > 1 || chain_size_after(board, attacker, capture) == 1) return false;
  return liberties_after(board, attacker, capture) == 1;
}

}  // namespace

bool may_start_ladder(const FastBoard& board, Point target, Point atari) {
  const Color owner = color_of(board[target]);
  const Neighbourhood around = board.neighbourhood(atari);
  if (around.captures(opponent(owner))) return true;
  const Point escape = board.liberties(target).other_than(atari);
  int room = 0;
  for (const Point near : escape.neighbours()) {
    if (board[near] == stone(owner) && board.liberty_count(near) > 4) return false;
    room += board[near] == Cell::empty && near != atari ? 1 : 0;
  }
  // Capturing the atari stone does not help against a snapback.
  const bool may_snap_back = board.neighbourhood(escape).empties().count() == room + 1;
  return room < 3 && (may_snap_back || !is_self_atari(board, opponent(owner), atari));
}

std::optional<Point> Reader::attack(const FastBoard& board, Point target) {
  if (board.liberty_count(target) > reach_) return std::nullopt;
  return find_attack(begin_with(board, opponent(color_of(board[target]))), target, 1);
}

bool Reader::is_lost_after(const FastBoard& board, Point move, Point target) {
  FastBoard& next = begin_with(board, board.to_move());
  next.play(move);
  if (next[target] == Cell::empty) return true;
  if (next[target] == stone(next.to_move())) return !can_escape(next, target, 1);
  return find_attack(next, target, 1).has_value();
}

FastBoard& Reader::begin_with(const FastBoard& board, Color color) {
  give_up_at_ = moves_read_ + budget_;
  FastBoard& first = copy(board, 0);
  first.give_turn(color);
  return first;
}

FastBoard& Reader::copy(const FastBoard& board, int depth) {
  while (std::ssize(boards_) <= depth) boards_.push_back(board);
  return boards_[depth] = board;
}

// The last move to try may use the board up, so a ladder is read without copying.
FastBoard& Reader::after(FastBoard& board, const Moves& moves, Point move, int depth) {
  ++moves_read_;
  FastBoard& next = move == moves.back() ? board : copy(board, depth);
  next.play(move);
  return next;
}

int Reader::reach_at(int depth) const { return depth <= kWideDepth ? reach_ : 2; }

std::optional<Point> Reader::find_attack(FastBoard& board, Point target, int depth) {
  const LibertySet liberties = board.liberties(target);
  if (liberties.count() == 1 && board.is_legal(liberties.only())) {
    if (reach_ > 2 && is_snapback(board, target)) return std::nullopt;
    return liberties.only();
  }
  if (liberties.count() > reach_at(depth) || depth >= kMaxDepth) return std::nullopt;
  const Moves moves = attacks(board, target, depth);
  for (const Point move : moves) {
    if (moves_read_ >= give_up_at_) break;
    if (!board.is_legal(move)) continue;
    if (!can_escape(after(board, moves, move, depth), target, depth + 1)) return move;
  }
  return std::nullopt;
}

bool Reader::can_escape(FastBoard& board, Point target, int depth) {
  if (board.liberty_count(target) > reach_at(depth)) return true;
  const Moves moves = defences(board, target, depth);
  for (const Point move : moves) {
    if (!move.is_pass() && !board.is_legal(move)) continue;
    if (!find_attack(after(board, moves, move, depth), target, depth + 1)) return true;
  }
  return false;
}

Reader::Moves Reader::attacks(const FastBoard& board, Point target, int depth) const {
  Moves moves;
  add_liberties(moves, board, target);
  sort_by_room(moves, board);
  if (reach_at(depth) == 2) {
    if (moves.size() != 2) return moves;
    Moves ataris;
    for (const Point move : moves) ataris.push_back_if(may_start_ladder(board, target, move), move);
    return ataris;
  }
  if (moves.size() <= 2) add_next_to(moves, board, 0);
  // The attacker may have to look after the surrounding stones first.
  for_each_weak_neighbour(board, target, 1, [&](Point own) {
    add_liberties(moves, board, own);
    for_each_weak_neighbour(board, own, 1, [&](Point prey) { add_liberties(moves, board, prey); });
  });
  return moves;
}

Reader::Moves Reader::defences(const FastBoard& board, Point target, int depth) const {
  const int liberties = board.liberty_count(target);
  Moves moves;
  add_liberties(moves, board, target);
  sort_by_room(moves, board);
  if (liberties == 2 && reach_at(depth) > 2) add_next_to(moves, board, 0);
  for_each_weak_neighbour(board, target, liberties,
                          [&](Point enemy) { add_liberties(moves, board, enemy); });
  // In a seki, every move is worse than none.
  if (liberties > 1) add(moves, kPass);
  return moves;
}

}  // namespace ponnuki
