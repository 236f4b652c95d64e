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
  // For an unfinished game: points that are still in play, and who will probably get each.
  PointMap<bool> in_play{};
  PointMap<std::optional<Color>> expected_owner{};
};

// One side's points, item by item. Items that the scoring method ignores are 0.
struct Holdings {
  int stones = 0;
  int territory = 0;
  int expected = 0;
  int captured = 0;
  int dead_prisoners = 0;
  int pass_stones = 0;
  Score komi;
  Score handicap_bonus;

  Score total() const {
    return Score{stones + territory + expected + captured + dead_prisoners + pass_stones} + komi +
           handicap_bonus;
  }
};

struct Count {
  ByColor<Holdings> holdings;
  // The owner of each surrounded point, whether it is empty or holds a dead stone.
  PointMap<std::optional<Color>> territory{};
  int ignored_seki_eyes = 0;
  int filled_points = 0;
  int neutral_points = 0;

  Score black_lead() const {
    return holdings[Color::black].total() - holdings[Color::white].total();
  }
};

Board without_dead_stones(Board board, const Verdicts& verdicts);

// Counts the game's position under `rules`, which need not be its own.
Count count(const Game& game, const Rules& rules, const Verdicts& verdicts);

// The stones that `color` receives for the opponent's passes, White being the last to pass.
int pass_stones(const Game& game, Color color);

}  // namespace ponnuki
