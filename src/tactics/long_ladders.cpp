#include "tactics/long_ladders.hpp"

#include "tactics/reader.hpp"

namespace ponnuki {
namespace {

constexpr int kMovesOfLongLadder = 10;

}  // namespace

LongLadders find_long_ladders(const FastBoard& board) {
  LongLadders found;
  Reader reader = Reader::for_ladders();
  for (const Point head : board.size().points()) {
    if (!is_stone(board[head]) || board.head(head) != head || board.chain_size(head) < 2) continue;
    const bool is_own = board[head] == stone(board.to_move());
    if (board.liberty_count(head) != (is_own ? 1 : 2)) continue;
    board.for_each_liberty(head, [&](Point move) {
      if (!board.is_legal(move)) return;
      const std::int64_t read_before = reader.moves_read();
      const bool works = reader.is_lost_after(board, move, head) != is_own;
      if (reader.moves_read() - read_before < kMovesOfLongLadder) return;
      (works ? found.working : found.failing).push_back(move);
    });
  }
  return found;
}

}  // namespace ponnuki
