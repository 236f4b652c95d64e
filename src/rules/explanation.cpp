#include "rules/explanation.hpp"

#include <fmt/core.h>

namespace ponnuki {
namespace {

std::string stones_text(std::size_t count) {
  return fmt::format("{} stone{}", count, count == 1 ? "" : "s");
}

std::string explain_legal_play(Board board, Move move) {
  const Removal removal = board.play(move);
  if (!removal.suicided.empty()) {
    return fmt::format("but it is suicide: {} would lose {}", title(move.color),
                       stones_text(removal.suicided.size()));
  }
  if (!removal.captured.empty()) return "and it captures " + stones_text(removal.captured.size());
  const std::size_t liberties = board.liberties(board.chain(move.point)).size();
  if (liberties == 1) return "but it leaves the group one liberty, so it could be captured next";
  return fmt::format("and the group will have {} liberties", liberties);
}

std::string explain_refusal(const Game& game, Legality legality) {
  if (legality == Legality::off_board) {
    return fmt::format("it is off the {} board", to_string(game.size()));
  }
  if (legality == Legality::occupied) return "the point is occupied by a stone";
  if (legality == Legality::repetition) {
    return "it would repeat the position (the ko rule). Play somewhere else first";
  }
  return fmt::format(
      "it is suicide. The stone would have no liberties (empty points next to it or its group) and "
      "would capture nothing{}",
      game.rules().suicide == Suicide::groups ? ", and these rules forbid that for a lone stone"
                                              : "");
}

}  // namespace

std::string explain_move(const Game& game, Move move) {
  const std::string_view player = title(move.color);
  if (move.point.is_pass()) {
    return fmt::format("{} may pass: that is always legal. Two passes in a row end the game.",
                       player);
  }
  const Legality legality = game.legality(move);
  if (legality == Legality::legal) {
    return fmt::format("{} {} is legal, {}.", player, to_string(move.point),
                       explain_legal_play(game.board(), move));
  }
  return fmt::format("{} cannot play {}: {}.", player, to_string(move.point),
                     explain_refusal(game, legality));
}

}  // namespace ponnuki
