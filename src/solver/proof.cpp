#include "solver/proof.hpp"

namespace ponnuki {

Variation Proof::line_to(Move attempt) const {
  return main_line.empty() ? Variation{attempt} : Variation{main_line.front(), attempt};
}

Game played_on(Game game, const Variation& line) {
  for (const Move move : line) game.play(move);
  return game;
}

Variation playable_line(Game game, Color first, const Points& moves) {
  Variation line;
  for (const Point point : moves) {
    const Move move{line.empty() ? first : opponent(line.back().color), point};
    if (!game.is_legal(move)) break;
    game.play(move);
    line.push_back(move);
  }
  while (!line.empty() && line.back().point.is_pass()) line.pop_back();
  return line;
}

}  // namespace ponnuki
