#include "judge/reckoning.hpp"

#include <cmath>

namespace ponnuki {

Reckoning::Reckoning(const Game& game, const Verdicts& verdicts, const Forecast& forecast)
    : board_{game.board()},
      rules_{game.rules()},
      verdicts_{verdicts},
      forecast_{forecast},
      count_{ponnuki::count(game, rules_, verdicts)} {
  for (const Point point : board_.size().points()) {
    std::optional<Color>& surrounder = count_.territory[point];
    if (!forecast.in_play[point] || (!surrounder && !count_.neutral[point])) continue;
    if (surrounder) --count_.holdings[*surrounder].territory;
    surrounder.reset();
    count_.neutral[point] = !forecast.owner[point];
    if (forecast.owner[point]) expected_[*forecast.owner[point]] += Score{1};
  }
  if (forecast.black_lead) {
    const double missing = std::round((*forecast.black_lead - black_lead()).points());
    expected_[missing > 0 ? Color::black : Color::white] += Score{std::abs(missing)};
  }
}

Status Reckoning::status(Point point) const {
  if (is_stone(board_[point])) {
    if (rules_.dead_stones == DeadStones::stay) return Status::alive;
    if (verdicts_.dead[point]) return Status::dead;
    return verdicts_.seki[point] ? Status::seki : Status::alive;
  }
  std::optional<Color> owner = count_.territory[point];
  const bool is_filled = rules_.scoring == Scoring::territory && verdicts_.must_fill[point];
  if (!owner && !is_filled) owner = forecast_.owner[point];
  if (!owner) return Status::dame;
  return *owner == Color::black ? Status::black_territory : Status::white_territory;
}

Reckoning reckon(const Game& game, const Judgement& judgement,
                 const std::function<Score()>& searched_lead) {
  Forecast guess = forecast(game, judgement);
  if (judgement.is_final() || (!guess.guesses() && judgement.evidence().unsettled.empty())) {
    return {game, judgement.verdicts(), guess};
  }
  // Players who count territory stop with the neutral points open. Filling those gives the margin
  // to the point, which a search does not: on professional games it is up to three points off.
  const std::optional<Closing>& closing = judgement.closing();
  const auto is_won = [&](Point point) { return guess.owner[point].has_value(); };
  if (closing && judgement.evidence().unsettled.empty() &&
      std::ranges::none_of(game.size().points(), is_won)) {
    guess.black_lead = closing->black_lead;
  } else {
    const Score error_of_search{std::sqrt(game.size().area()) / 6};
    const Score lead = searched_lead();
    const bool is_confirmed =
        closing && Score{std::abs((lead - closing->black_lead).points())} <= error_of_search;
    guess.black_lead = is_confirmed ? closing->black_lead : lead;
  }
  return {game, judgement.verdicts(), guess};
}

}  // namespace ponnuki
