#include "judge/judgement.hpp"

namespace ponnuki {
namespace {

// The evidence may give one side all of a half-empty board, but nobody holds it while the other
// plays on.
bool is_claimed_too_early(const Game& game, const Verdicts& verdicts) {
  const Board& board = game.board();
  const auto is_dead = [&](Point point) { return verdicts.dead[point]; };
  return 2 * board.stone_count() < board.size().area() &&
         std::ranges::any_of(kColors, [&](Color color) {
           return !game.has_just_passed(color) &&
                  std::ranges::all_of(board.all(stone(color)), is_dead);
         });
}

void reopen(const Board& board, Borders& borders) {
  for (const Point point : board.size().points()) {
    if (!borders.owner[point]) continue;
    borders.ground[point] = Ground::open;
    borders.owner[point].reset();
  }
}

// Marks that were made under other rules cannot remove what these leave on the board.
std::span<const Mark> binding_marks(const Game& game, std::span<const Mark> marks) {
  const bool are_void =
      game.rules().dead_stones == DeadStones::stay && std::ranges::any_of(marks, &Mark::is_dead);
  return are_void ? std::span<const Mark>{} : marks;
}

}  // namespace

bool has_stopped(const Game& game, std::span<const Mark> marks) {
  return game.ended_by_passes() || !binding_marks(game, marks).empty();
}

Judgement::Judgement(const Game& game, Evidence evidence, std::span<const Mark> marks)
    : evidence_{std::move(evidence)}, verdicts_{judge_life(game.board(), game.rules(), evidence_)} {
  const Board& board = game.board();
  is_final_ = has_stopped(game, marks);
  for (const Mark& mark : binding_marks(game, marks)) apply(mark, board, verdicts_);
  borders_ = find_borders(board, verdicts_, evidence_);
  if (!is_final_ && is_claimed_too_early(game, verdicts_)) reopen(board, borders_);
  stage_ = find_stage(game);
  count_ = ponnuki::count(game, game.rules(), verdicts_);
}

Stage Judgement::find_stage(const Game& game) const {
  const Points points = game.size().points();
  const auto points_of = [&](Ground ground) {
    return std::ranges::count(points, ground, [&](Point point) { return borders_.ground[point]; });
  };
  const int area = game.size().area();
  const bool is_walled_off = points_of(Ground::open) + points_of(Ground::framework) == 0;
  // The weaker player in a handicap game has yet to make the mistakes that it allows for.
  const int stones_of_opening = game.handicap() > 0 ? game.handicap() + area / 2 : area / 4;
  if (!is_final_ && !is_walled_off && game.board().stone_count() < stones_of_opening) {
    return Stage::opening;
  }
  return points_of(Ground::open) <= 4 + area / 10 ? Stage::endgame : Stage::middle_game;
}

void Judgement::close_borders(const Game& game, Closing closing) {
  closing_ = std::move(closing);
  for (const Color color : kColors) {
    for (const Point point : closing_->connections[color]) verdicts_.must_fill[point] = true;
  }
  count_ = ponnuki::count(game, game.rules(), verdicts_);
}

}  // namespace ponnuki
