#include "judge/judgement.hpp"

namespace ponnuki {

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

  if (borders_.open_points <= most_open_points_to_close(board.size())) {
    closing_ = close_position(board, verdicts_, borders_, evidence, out_of_time);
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
