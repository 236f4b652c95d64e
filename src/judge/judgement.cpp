#include "judge/judgement.hpp"

namespace ponnuki {
namespace {

bool is_one_sided_and_half_empty(const Board& board, const Verdicts& verdicts) {
  const auto is_dead = [&](Point point) { return verdicts.dead[point]; };
  return 2 * board.stone_count() < board.size().area() &&
         std::ranges::any_of(kColors, [&](Color color) {
           return std::ranges::all_of(board.all(stone(color)), is_dead);
         });
}

void reopen(const Board& board, Borders& borders) {
  for (const Point point : board.size().points()) {
    if (borders.ground[point] != Ground::territory) continue;
    borders.ground[point] = Ground::open;
    borders.owner[point].reset();
    ++borders.open_points;
  }
}

}  // namespace

Judgement::Judgement(const Game& game, const Evidence& evidence, std::span<const Mark> marks,
                     const OutOfTime& out_of_time)
    : evidence_{evidence}, verdicts_{judge_life(game.board(), game.rules(), evidence)} {
  const Board& board = game.board();
  // Marks that were made under other rules cannot remove what these leave on the board.
  if (game.rules().dead_stones == DeadStones::stay && std::ranges::any_of(marks, &Mark::is_dead)) {
    marks = {};
  }
  is_final_ = game.ended_by_passes() || !marks.empty();
  for (const Mark& mark : marks) apply(mark, board, verdicts_);
  borders_ = find_borders(board, verdicts_, evidence);
  is_claimed_too_early_ = !is_final_ && is_one_sided_and_half_empty(board, verdicts_);
  if (is_claimed_too_early_) reopen(board, borders_);

  if (borders_.open_points <= most_open_points_to_close(board.size())) {
    closing_ = close_position(board, game.to_move(), verdicts_, borders_, evidence, out_of_time);
    for (const Color color : kColors) {
      for (const Point point : closing_->connections[color]) verdicts_.must_fill[point] = true;
    }
  }
  count_ = ponnuki::count(game, game.rules(), verdicts_);
}

int open_points(const Game& game, const Evidence& evidence) {
  const Verdicts verdicts = judge_life(game.board(), game.rules(), evidence);
  return find_borders(game.board(), verdicts, evidence).open_points;
}

}  // namespace ponnuki
