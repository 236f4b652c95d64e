#include "coach/measures.hpp"

#include "coach/fights.hpp"
#include "rules/flood.hpp"

namespace ponnuki {
namespace {

using enum Finding::Kind;

constexpr int kShortestCrawl = 3;

// Ownership, for the side that has the stones or the area.
constexpr double kWeakGroup = 0.3;
constexpr double kLivingGroup = -0.1;
constexpr double kDyingGroup = -0.6;
constexpr double kLikelyTerritory = 0.5;

constexpr double kSwingOfWeakGroup = 0.45;
constexpr double kSwingOfFightForLife = 0.85;

bool are_far_apart(Point one, Point other, BoardSize size) {
  return king_moves(one, other) > (size.area() > 11 * 11 ? 3 : 2);
}

// How many stones in a row, with the move, lie along an edge under the opponent's.
int crawl_length(const Board& board, Move move) {
  const BoardSize size = board.size();
  const int line = size.line(move.point);
  if (move.point.is_pass() || line > 2) return 0;
  int longest = 0;
  for (const auto& [right, up] : {std::pair{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
    for (const int side : {-1, 1}) {
      const bool has_room_ahead = board[move.point.shifted(-right, -up)] == Cell::empty;
      if (!has_room_ahead ||
          size.contains(move.point.shifted(-side * up * line, -side * right * line))) {
        continue;
      }
      int length = 1;
      for (Point behind = move.point.shifted(right, up);
           board[behind] == stone(move.color) &&
           board[behind.shifted(side * up, side * right)] == stone(opponent(move.color));
           behind = behind.shifted(right, up)) {
        ++length;
      }
      longest = std::max(longest, length);
    }
  }
  return longest;
}

// Within three steps over empty points, so not behind a wall.
bool bears_on(Point move, const Points& stones, const Board& board) {
  Points reached = stones;
  for (int step = 0; step < 3 && !contains(reached, move); ++step) {
    std::ranges::copy(adjacent(reached, [&](Point near) { return board[near] == Cell::empty; }),
                      std::back_inserter(reached));
  }
  return contains(reached, move);
}

std::optional<Finding> weak_group(const Board& board, const Comparison& comparison,
                                  const std::vector<Stake>& stakes, const Proofs& proofs) {
  const Point reply = comparison.played.reply();
  for (const Stake& stake : stakes) {
    const bool is_own = stake.color == comparison.mover();
    const double if_attacked = is_own ? stake.after_played : -stake.after_better;
    // Both sides have to find the place urgent, but in a fight the answer may be a forcing move.
    const bool is_fought_over =
        stake.swing() >= kSwingOfFightForLife && is_within(kReachOfMove, reply, stake.stones);
    const bool is_urgent = bears_on(comparison.better.move(), stake.stones, board) &&
                           (is_fought_over || bears_on(reply, stake.stones, board));
    if (stake.stones.size() < 2 || stake.swing() < kSwingOfWeakGroup || if_attacked > kWeakGroup ||
        (is_own && stake.after_better < kLivingGroup) || !is_urgent || is_refuted(stake, proofs)) {
      continue;
    }
    const Finding::Kind own = if_attacked <= kDyingGroup ? abandons_group : leaves_weak_group;
    return Finding{is_own ? own : misses_attack, Certainty::estimated, stake.stones, stake.color};
  }
  return std::nullopt;
}

// Ground that either side could take is nobody's area.
bool is_walled_by(Color owner, const Points& area, const Board& board) {
  const auto stones_of = [&](Color color) {
    return std::ranges::count_if(board.all(stone(color)),
                                 [&](Point one) { return is_within(1, one, area); });
  };
  return stones_of(owner) >= 2 * stones_of(opponent(owner)) + 2;
}

// The better move and the opponent's answer to the move played both stand at the way in.
std::optional<Finding> gap(const Board& board, const Comparison& comparison) {
  const Point gate = comparison.better.move();
  const Point reply = comparison.played.reply();
  if (!is_within(2, reply, {gate}) ||
      shape_of(board, comparison.better.line.front()) == Shape::cut) {
    return std::nullopt;
  }
  const Points ground = comparison.ground_at_stake({gate, reply}, board);
  for (const Color owner : {comparison.mover(), opponent(comparison.mover())}) {
    const bool is_own = owner == comparison.mover();
    const Ownership& closed = (is_own ? comparison.better : comparison.played).ownership;
    Points area = ground;
    std::erase_if(area, [&](Point point) { return closed.of(owner, point) < kLikelyTerritory; });
    if (area.size() >= kLeastArea && is_walled_by(owner, area, board) &&
        comparison.is_explained_by(comparison.gain_at(area))) {
      return Finding{.kind = is_own ? leaves_gap : misses_gap, .color = owner, .area = area};
    }
  }
  return std::nullopt;
}

// The better move gets an answer and then the big point, which the move played hands over.
std::optional<Finding> sente(const Board& board, const Comparison& comparison) {
  const Variation& line = comparison.better.line;
  const Point played = comparison.played.move();
  const Point taken = comparison.played.reply();
  if (line.size() < 3 || taken.is_pass() || !is_within(2, played, {line[0].point}) ||
      !is_within(2, line[1].point, {line[0].point}) || !is_within(1, taken, {line[2].point}) ||
      !are_far_apart(played, taken, board.size()) ||
      !are_far_apart(line[0].point, taken, board.size()) ||
      !comparison.is_explained_by(comparison.gain_around({taken}, board.size()))) {
    return std::nullopt;
  }
  return Finding{loses_sente};
}

std::optional<Finding> sizes(const Board& board, const Comparison& comparison) {
  const Point better = comparison.better.move();
  if (!comparison.passed || !are_far_apart(comparison.played.move(), better, board.size())) {
    return std::nullopt;
  }
  // Far from both moves, the two lines differ only by where each search happened to go on.
  const Score played_size = std::max(comparison.played.lead - comparison.passed->lead, Score{});
  if (!comparison.is_explained_by(comparison.gain_around({better}, board.size())) &&
      played_size > comparison.loss) {
    return std::nullopt;
  }
  // A move that is worse than a pass is no small move, but a harmful one.
  const Score better_size = comparison.played.lead + comparison.loss - comparison.passed->lead;
  if (!comparison.is_explained_by(better_size - played_size)) return std::nullopt;
  return Finding{.kind = small_move, .played_size = played_size, .better_size = better_size};
}

}  // namespace

std::optional<Finding> crawl(const Board& board, const Comparison& comparison) {
  const Move played = comparison.played.line.front();
  const int length = crawl_length(board, played);
  const Point better = comparison.better.move();
  const bool stays_low = is_within(2, better, {played.point}) && board.size().line(better) <= 2;
  const bool is_the_cause =
      is_within(kReachOfMove, better, {played.point}) || comparison.gains_little();
  if (length < kShortestCrawl || stays_low || !is_the_cause) return std::nullopt;
  Board next = board;
  next.play(played);
  Points row = next.chain(played.point);
  std::erase_if(row, [&](Point stone) {
    return board.size().line(stone) > board.size().line(played.point) ||
           king_moves(stone, played.point) >= length;
  });
  return Finding{.kind = crawls, .stones = row, .color = played.color, .count = length};
}

std::vector<Finding> measured_faults(const Board& board, const Comparison& comparison,
                                     const std::vector<Stake>& stakes, const Proofs& proofs) {
  if (comparison.better.move().is_pass()) return {{needless_move}};
  if (comparison.played.move().is_pass()) return {{early_pass}};
  std::optional<Finding> missed = weak_group(board, comparison, stakes, proofs);
  // Where stones may live or die, and reading cannot tell how, neither ground nor size is the
  // reason.
  if (!missed && std::ranges::any_of(stakes, [](const Stake& stake) {
        return stake.swing() >= kSwingOfFightForLife && stake.stones.size() >= kLeastGroup;
      })) {
    return {};
  }
  if (!missed) missed = gap(board, comparison);
  if (!missed && stakes.empty()) missed = sente(board, comparison);
  std::vector<Finding> found;
  if (missed) found.push_back(*missed);
  if (const std::optional<Finding> both = sizes(board, comparison)) found.push_back(*both);
  return found;
}

}  // namespace ponnuki
