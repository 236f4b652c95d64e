#include "player/stone_filler.hpp"

#include "board/move_effects.hpp"
#include "tactics/benson.hpp"

namespace ponnuki {
namespace {

// What a fill may cost the safety of the stones around it, as far as the evaluator can tell.
constexpr double kTolerance = 0.06;

struct Fill {
  Point point;
  Board after;
  bool is_proved;     // The new stone cannot be captured.
  int proved_stones;  // Of the whole side.
  int links;          // By how much it lowers the number of chains.
  int parts;          // Into which it divides the space.
  int free_sides;     // A stone that juts out prepares a division.

  auto merit() const { return std::tuple{is_proved, proved_stones, links, parts, free_sides}; }
};

int count_regions(const Board& board, Points empties) {
  int regions = 0;
  for (; !empties.empty(); ++regions) {
    const Points region = board.chain(empties.front());
    std::erase_if(empties, [&](Point point) { return contains(region, point); });
  }
  return regions;
}

// None if a stone that could not be captured before now could be.
std::optional<Fill> try_fill(const Game& game, Move move, const PointMap<bool>& proved_before) {
  Board after = game.board();
  if (!after.play(move).suicided.empty()) return std::nullopt;
  const PointMap<bool> proved = unconditional_area(after, move.color, game.rules().suicide);
  int proved_stones = 0;
  for (const Point point : after.all(stone(move.color))) {
    if (proved_before[point] && !proved[point]) return std::nullopt;
    proved_stones += proved[point] ? 1 : 0;
  }
  const int links = static_cast<int>(game.board().chains().size() - after.chains().size());
  const Points sides = after.liberties({move.point});
  return Fill{move.point,
              after,
              proved[move.point],
              proved_stones,
              links,
              count_regions(after, sides),
              static_cast<int>(sides.size())};
}

bool seems_harmless(const Fill& fill, const Rules& rules, const Judgement& judgement,
                    Evaluator& evaluator) {
  const Color color = color_of(fill.after[fill.point]);
  const Ownership trial = evaluator.guess_ownership(fill.after, rules, opponent(color));
  const Points chain = fill.after.chain(fill.point);
  const double before = judgement.evidence().safety(fill.after, chain);
  return trial.mean(color, chain) >= before - kTolerance;
}

}  // namespace

std::optional<Point> next_fill(const Game& game, Color color, const Judgement& judgement,
                               Evaluator& evaluator, const OutOfTime& out_of_time) {
  const PointMap<bool> proved = unconditional_area(game.board(), color, game.rules().suicide);
  const FastBoard board{game, color};
  std::vector<Fill> fills;
  for (const Point point : game.legal_points(color)) {
    if (judgement.borders().owner[point] != color || judgement.is_in_seki(point)) continue;
    if (!fills.empty() && out_of_time && out_of_time()) break;
    const std::optional<Fill> fill = try_fill(game, {color, point}, proved);
    if (fill && (fill->is_proved || is_sensible(board, point))) fills.push_back(*fill);
  }
  // Where life is not proved yet, the stones that divide the space into eyes come first.
  std::ranges::stable_sort(fills, std::greater{}, &Fill::merit);
  for (const Fill& fill : fills) {
    if (fill.is_proved || seems_harmless(fill, game.rules(), judgement, evaluator)) {
      return fill.point;
    }
  }
  return std::nullopt;
}

}  // namespace ponnuki
