#pragma once

#include <optional>

#include "rules/game.hpp"

namespace ponnuki {

// What the players agree on before they count.
struct Verdicts {
  PointMap<bool> dead{};
  PointMap<bool> seki{};
  // Stones that would be played before the end. Each costs its point under territory scoring.
  PointMap<bool> must_fill{};
};

// One side's points, item by item. Items that the scoring method ignores are 0.
struct Holdings {
  int stones = 0;
  int territory = 0;
  int captured = 0;
  int dead_prisoners = 0;
  int pass_stones = 0;
  Score komi;
  Score handicap_bonus;

  Score total() const {
    return Score{stones + territory + captured + dead_prisoners + pass_stones} + komi +
           handicap_bonus;
  }
};

struct Count {
  ByColor<Holdings> holdings;
  // The owner of each surrounded point, whether it is empty or holds a dead stone.
  PointMap<std::optional<Color>> territory{};
  PointMap<bool> neutral{};  // Empty, and nobody's.
  int ignored_seki_eyes = 0;
  int filled_points = 0;

  Score black_lead() const {
    return holdings[Color::black].total() - holdings[Color::white].total();
  }
};

Board without_dead_stones(Board board, const Verdicts& verdicts);

// Counts the game's position under `rules`, which need not be its own.
Count count(const Game& game, const Rules& rules, const Verdicts& verdicts);

// Black's lead from all that an area count of the final board will not show: komi, compensation for
// handicap, and under territory scoring the stones that each side has spent so far.
Score head_start(const Game& game);

// The stones that `color` receives for the opponent's passes, White being the last to pass.
int pass_stones(const Game& game, Color color);

}  // namespace ponnuki
