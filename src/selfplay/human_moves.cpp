#include "selfplay/human_moves.hpp"

#include "selfplay/starts.hpp"

namespace ponnuki::selfplay {

HumanMove draw_human_move(const Library& library, BoardSize size, InputEncoder& encoder,
                          Random& random) {
  const RecordedGame& record = library.draw_ranked(size, random);
  const int chosen = random.below(static_cast<int>(record.moves.size()));
  FastBoard board{record.start, record.moves.front().color};
  for (const auto [color, point] : std::span{record.moves}.first(chosen)) {
    board.give_turn(color);
    board.play(point);
  }
  const Move move = record.moves[chosen];
  board.give_turn(move.color);
  // Few records name their rules, so the head learns to play alike under all.
  encoder.encode(board, draw_rules(random), chosen > 0 && board.last_move().is_pass());
  return {*record.ranks[move.color], move.point};
}

}  // namespace ponnuki::selfplay
