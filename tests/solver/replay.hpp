#pragma once

#include "solver/proof.hpp"
#include "support/fixtures.hpp"

namespace ponnuki {

inline void check_replays(Game game, const Variation& line) {
  for (std::size_t turn = 0; turn < line.size(); ++turn) {
    REQUIRE(game.is_legal(line[turn]));
    if (turn > 0) CHECK(line[turn].color != line[turn - 1].color);
    game.play(line[turn]);
  }
}

inline void check_replays(const Game& game, const Proof& proof) {
  check_replays(game, proof.main_line);
  for (const auto& [attempt, answer] : proof.refutations) {
    Variation line = proof.line_to(attempt);
    line.insert(line.end(), answer.begin(), answer.end());
    check_replays(game, line);
  }
}

}  // namespace ponnuki
