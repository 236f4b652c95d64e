#include "coach/purpose.hpp"

#include <fmt/core.h>

#include "coach/places.hpp"
#include "coach/remarks.hpp"
#include "rules/explanation.hpp"
#include "search/tree_search.hpp"

namespace ponnuki {
namespace {

constexpr int kVisits = 40;

Analysis analyse_after(Game game, Move move, Evaluator& evaluator) {
  // A pass in the record would end a game in which the opponent has just passed.
  const Color other = opponent(move.color);
  move.point.is_pass() ? game.set_up({}, other) : game.play(move);
  return TreeSearch{evaluator}.analyse(game, {.color = other, .budget = {.visits = kVisits}});
}

}  // namespace

std::string purpose_of(const Game& game, Move move, Evaluator& evaluator) {
  if (move.point.is_pass()) return "Ponnuki finds no move that would gain anything.";
  if (const std::optional<Remark> remark = remark_on(game, move, evaluator)) {
    return "It " + describe(*remark, move.color) + '.';
  }
  const Analysis with = analyse_after(game, move, evaluator);
  const Analysis without = analyse_after(game, {move.color, kPass}, evaluator);
  const double gain = (without.best().lead - with.best().lead).points();
  if (gain < 1.5) return "It is a small move, worth a point or less over a pass.";
  const std::optional<Point> place = place_of_loss(
      game.size(), move.color, {with.ownership, without.ownership, {move.point, kPass}});
  return fmt::format("It gains {} about {:.0f} points over a pass{}.", title(move.color), gain,
                     place ? ", most of all " + place_name(game.size(), *place) : "");
}

std::string explain_and_remark(const Game& game, Move move, Evaluator& evaluator) {
  std::string text = explain_move(game, move);
  if (!game.is_legal(move) || game.move_count() == Game::kMaxMoves) return text;
  std::optional<Remark> remark = remark_on(game, move, evaluator);
  if (!remark) remark = find_waste(game, move, evaluator);
  const bool is_said = remark && (remark->kind == Remark::Kind::captures ||
                                  remark->kind == Remark::Kind::self_atari);
  return !remark || is_said ? text : text + " It " + describe(*remark, move.color) + '.';
}

}  // namespace ponnuki
