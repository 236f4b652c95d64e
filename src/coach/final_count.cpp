#include "coach/final_count.hpp"

#include "judge/judge.hpp"

namespace ponnuki {

std::optional<FinalCount> final_count(const Game& game, std::string_view result,
                                      Evaluator& evaluator) {
  if (!game.ended_by_passes() && !to_black_lead(result)) return std::nullopt;
  const Game ended = game.ended_by_passes() ? game : passed_out(game, game.to_move());
  const auto [judgement, reckoning] = appraise(ended, evaluator);
  // A record may break off long before the end that its result tells of.
  if (judgement.stage() != Stage::endgame && !game.ended_by_passes()) return std::nullopt;
  FinalCount count;
  for (const Point point : game.size().points()) {
    if (reckoning.status(point) == Status::dead) count.dead.push_back(point);
    if (const std::optional<Color> owner = reckoning.count().territory[point]) {
      count.territory[*owner].push_back(point);
    }
  }
  for (const Color color : kColors) count.totals[color] = reckoning.total(color);
  return count;
}

}  // namespace ponnuki
