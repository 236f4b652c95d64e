#include "coach/captures.hpp"

namespace ponnuki {
namespace {

using enum Finding::Kind;

constexpr int kAtarisOfLadder = 3;
constexpr std::size_t kLargestEye = 3;

// Of a line whose first move attacks the stone.
Manner manner_of_capture(Board board, std::span<const Move> line, Point stone) {
  if (line.empty() || line.front().point.is_pass()) return Manner::plain;
  const Move first = line.front();
  const Points liberties = board.liberties(board.chain(stone));
  if (line.size() >= 3 && line[2].point == first.point && liberties.size() == 2) {
    return Manner::snapback;
  }
  if (!contains(liberties, first.point)) {
    // It closes in at the corner of two liberties, on stones that could otherwise run.
    const bool surrounds = std::ranges::count_if(first.point.neighbours(), [&](Point near) {
                             return contains(liberties, near);
                           }) == 2;
    return surrounds && liberties.size() <= 3 && board.size().line(first.point) > 1 ? Manner::net
                                                                                    : Manner::plain;
  }
  int ataris = 0;
  for (const Move move : line) {
    const bool captures = !move.point.is_pass() && !board.play(move).captured.empty();
    if (board[stone] == Cell::empty) break;
    if (captures) return Manner::plain;
    const bool chases = move.color == first.color;
    if (liberty_count(board, stone) != (chases ? 1 : 2)) return Manner::plain;
    ataris += chases ? 1 : 0;
  }
  return ataris >= kAtarisOfLadder ? Manner::ladder : Manner::plain;
}

}  // namespace

int liberty_count(const Board& board, Point stone) {
  return static_cast<int>(board.liberties(board.chain(stone)).size());
}

Board at_end_of(const Variation& line, Board board) {
  for (const Move move : line) {
    if (!move.point.is_pass() && board[move.point] == Cell::empty) board.play(move);
  }
  return board;
}

bool starts_ko(Board board, const Variation& line) {
  constexpr std::size_t kFirstMoves = 5;
  return std::ranges::any_of(
      std::span{line}.first(std::min(line.size(), kFirstMoves)), [&](Move move) {
        return !move.point.is_pass() && board.play(move).captured.size() == 1 &&
               board.chain(move.point).size() == 1 && liberty_count(board, move.point) == 1;
      });
}

bool is_in_eye(const Board& board, Move move, const Points& group) {
  if (move.point.is_pass() || !is_within(1, move.point, group)) return false;
  const Points space = board.chain(move.point);
  return space.size() <= kLargestEye && board.surrounder(space) == move.color;
}

void describe_capture(Finding& found, const Board& board) {
  const Move played = found.punishment.front();
  const Point stone = found.stones.front();
  const Board next = at_end_of({played}, board);
  const bool is_in_atari = is_stone(next[stone]) && liberty_count(next, stone) == 1;
  if (found.color != played.color) {
    const bool gives_atari = is_in_atari && liberty_count(board, stone) == 2;
    const bool has_other_atari = contains(board.liberties(found.stones), found.advice());
    found.kind = gives_atari && has_other_atari ? wrong_atari : misses_capture;
    found.better_manner = manner_of_capture(board, found.better, stone);
    return;
  }
  const bool is_joined = is_stone(next[stone]) && contains(next.chain(stone), played.point);
  if (is_in_eye(board, played, found.stones) && liberty_count(board, stone) > 1) {
    found.kind = fills_eye;
  } else if (is_in_atari && liberty_count(board, stone) > 1) {
    found.kind = self_atari;
  } else {
    found.kind = is_in_atari && !is_joined ? ignores_atari : allows_capture;
  }
  if (!is_stone(next[stone])) return;
  if (is_joined) found.stones = in_reading_order(next.chain(stone));
  found.punishment_manner = manner_of_capture(next, std::span{found.punishment}.subspan(1), stone);
}

std::optional<Finding> unanswered_atari(const Board& board, const Comparison& comparison) {
  const Color mover = comparison.mover();
  const Board answered = at_end_of({comparison.better.line.front()}, board);
  const Board ignored = at_end_of({comparison.played.line.front()}, board);
  Points largest;
  for (const Points& chain : board.chains()) {
    const Point one = chain.front();
    if (board[one] == stone(mover) && chain.size() > largest.size() && is_stone(answered[one]) &&
        is_stone(ignored[one]) && board.liberties(chain) == Points{comparison.played.reply()} &&
        liberty_count(ignored, one) == 1 && liberty_count(answered, one) > 1) {
      largest = chain;
    }
  }
  if (largest.empty()) return std::nullopt;
  const bool is_sacrificed =
      at_end_of(comparison.better.line, board)[largest.front()] != stone(mover);
  if (is_sacrificed || starts_ko(board, comparison.played.line) ||
      !comparison.is_explained_by(comparison.gain_around(largest, board.size()))) {
    return std::nullopt;
  }
  return Finding{ignores_atari, Certainty::estimated, in_reading_order(largest), mover};
}

std::optional<Finding> lost_move(const Board& board, const Comparison& comparison,
                                 const Proofs& proofs) {
  const Answer& answer = proofs.played_stone;
  if (answer.success != Success::succeeds || answer.line.size() < 2) return std::nullopt;
  const Move played = answer.line.front();
  Board next = board;
  if (!next.play(played).captured.empty()) return std::nullopt;
  const Points chain = in_reading_order(next.chain(played.point));
  Finding found{.certainty = Certainty::read,
                .stones = chain,
                .color = played.color,
                .punishment = answer.line,
                .punishment_manner =
                    manner_of_capture(next, std::span{answer.line}.subspan(1), played.point)};
  const bool flees = std::ranges::any_of(played.point.neighbours(), [&](Point near) {
    return board[near] == stone(played.color) && liberty_count(board, near) == 1;
  });
  if (flees && found.punishment_manner == Manner::ladder) {
    found.kind = runs_ladder;
    const auto further_steps = std::ranges::count(answer.line, played.color, &Move::color) - 1;
    found.count = static_cast<int>(std::ssize(chain) + further_steps);
    return found;
  }
  // A stone may be given up for a purpose, and its loss may be the least of the harm.
  const bool is_lost = comparison.played.ownership.mean(played.color, chain) < -0.5;
  const bool is_the_harm =
      is_within(1, comparison.played.reply(), chain) || comparison.is_explained_by(worth_of(chain));
  if (!is_lost || !is_the_harm || !comparison.gains_little()) return std::nullopt;
  found.kind = liberty_count(next, played.point) == 1 ? self_atari : overplay;
  return found;
}

}  // namespace ponnuki
