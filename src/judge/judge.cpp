#include "judge/judge.hpp"

#include "judge/capture_trial.hpp"
#include "judge/closing.hpp"
#include "judge/group_reading.hpp"
#include "judge/seki.hpp"
#include "search/tree_search.hpp"

namespace ponnuki {
namespace {

constexpr int kVisitsOfCount = 300;

Evidence with_seki(Evidence evidence, const Game& game) {
  mark_seki(game.board(), judge_life(game.board(), game.rules(), evidence), evidence);
  return evidence;
}

Analysis search(const Game& game, int visits, Evaluator& evaluator, const OutOfTime& out_of_time) {
  return TreeSearch{evaluator, kForPoints}.analyse(
      game, {.color = game.to_move(), .budget = {.visits = visits}, .out_of_time = out_of_time});
}

// Once play has stopped, neither side has the next move more than the other.
Ownership final_ownership(Game game, Evaluator& evaluator, const OutOfTime& out_of_time) {
  if (out_of_time && out_of_time()) return guess_ownership(game, evaluator);
  MeanOwnership mean;
  for (const Color first : kColors) {
    game.set_up({}, first);
    mean.add(search(game, kVisitsOfCount / 2, evaluator, out_of_time).ownership, game.size());
  }
  return mean.value();
}

}  // namespace

Appraisal appraise(const Game& game, Evaluator& evaluator, std::span<const Mark> marks,
                   const OutOfTime& out_of_time, const OutOfTime& out_of_time_to_search) {
  const OutOfTime& ends_search = out_of_time_to_search ? out_of_time_to_search : out_of_time;
  std::optional<Analysis> play;
  const auto searched = [&]() -> const Analysis& {
    return play ? *play : play.emplace(search(game, kVisitsOfCount, evaluator, ends_search));
  };
  Evidence evidence{has_stopped(game, marks) ? final_ownership(game, evaluator, ends_search)
                                             : searched().ownership};
  reprieve_uncapturable(game.board(), evidence);
  Judgement judgement{game, read_groups(game, with_seki(evidence, game), out_of_time), marks};
  if (judgement.stage() == Stage::endgame && pays_for_stones(game.rules())) {
    if (std::optional<Closing> closing = close_position(game, judgement, evaluator, out_of_time)) {
      judgement.close_borders(game, std::move(*closing));
    }
  }
  const auto searched_lead = [&] { return lead_of(game.to_move(), searched().best().lead); };
  return {judgement, reckon(game, judgement, searched_lead)};
}

Judgement judge_on_sight(const Game& game, Color to_move, Evaluator& evaluator) {
  return {game, with_seki({evaluator.guess_ownership(game.board(), game.rules(), to_move)}, game)};
}

Game passed_out(Game game, Color first) {
  for (const Color passer : {first, opponent(first)}) {
    if (!game.ended_by_passes() && game.move_count() < Game::kMaxMoves) game.play({passer, kPass});
  }
  return game;
}

}  // namespace ponnuki
