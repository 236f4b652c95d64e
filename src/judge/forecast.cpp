#include "judge/forecast.hpp"

#include "rules/flood.hpp"

namespace ponnuki {
namespace {

// From this ownership on, a side is expected to get an open point.
constexpr double kLeaning = 0.25;

// Where doomed stones stay, the territory around them is still to be won.
PointMap<bool> spoilt_regions(const Game& game) {
  PointMap<bool> spoilt{};
  if (game.rules().dead_stones != DeadStones::stay) return spoilt;
  const Board& board = game.board();
  const auto is_empty = [&](Point point) { return board[point] == Cell::empty; };
  for (const Points& region : regions(board.size(), is_empty)) {
    if (board.surrounder(region)) continue;
    for (const Point point : region) spoilt[point] = true;
  }
  return spoilt;
}

std::optional<Color> likely_owner(const Judgement& judgement, Point point) {
  if (judgement.closing()) return judgement.closing()->territory[point];
  const Evidence& evidence = judgement.evidence();
  for (const Color color : kColors) {
    if (evidence.ownership.of(color, point) >= kLeaning) return color;
  }
  return std::nullopt;
}

// Under stone scoring, each group will fill its territory but for two eyes.
void expect_filling(const Board& board, const Borders& borders, Forecast& forecast) {
  for (const Color color : kColors) {
    const auto is_held = [&](Point point) {
      if (borders.ground[point] == Ground::none) return board[point] == stone(color);
      return borders.owner[point] == color || forecast.owner[point] == color;
    };
    for (const Points& group : regions(board.size(), is_held)) {
      int eyes = 0;
      for (const Point point : group) {
        if (borders.ground[point] == Ground::none) continue;
        const bool will_fill = ++eyes > 2;
        forecast.owner[point] = will_fill ? std::optional{color} : std::nullopt;
        forecast.in_play[point] |= will_fill;
      }
    }
  }
}

}  // namespace

Forecast forecast(const Game& game, const Judgement& judgement) {
  Forecast result;
  // Confirmation has the borders closed and the neutral points filled after the passes.
  const bool is_closed_later = game.rules().dead_stones == DeadStones::confirmed &&
                               game.ended_by_passes() && judgement.closing();
  if (judgement.is_final() && !is_closed_later) return result;
  const PointMap<bool> spoilt = spoilt_regions(game);
  for (const Point point : game.size().points()) {
    const Ground ground = judgement.borders().ground[point];
    result.in_play[point] = ground == Ground::open || ground == Ground::framework ||
                            (ground == Ground::territory && spoilt[point]);
    if (result.in_play[point]) result.owner[point] = likely_owner(judgement, point);
  }
  if (game.rules().scoring == Scoring::stones) {
    expect_filling(game.board(), judgement.borders(), result);
  }
  return result;
}

}  // namespace ponnuki
