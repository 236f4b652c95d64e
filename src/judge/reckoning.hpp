#pragma once

#include "base/names.hpp"
#include "judge/forecast.hpp"

namespace ponnuki {

enum class Status { alive, dead, seki, dame, black_territory, white_territory };

inline constexpr Names<Status, 6> kStatusNames{"alive",           "dead",           "seki", "dame",
                                               "black_territory", "white_territory"};

// The score as users are told it: the count of all that is settled, plus the forecast for the rest.
class Reckoning {
 public:
  Reckoning(const Game& game, const Verdicts& verdicts, const Forecast& forecast);

  const Verdicts& verdicts() const { return verdicts_; }
  const Forecast& forecast() const { return forecast_; }
  bool is_exact() const { return !forecast_.guesses(); }
  Status status(Point point) const;

  // Without the points that are still in play.
  const Count& count() const { return count_; }
  Score expected_points(Color color) const { return expected_[color]; }
  Score total(Color color) const { return count_.holdings[color].total() + expected_[color]; }
  Score black_lead() const { return total(Color::black) - total(Color::white); }

  // By the board alone: a resignation is the game's to tell.
  Result result() const { return counted_result(rules_, black_lead()); }

 private:
  Board board_;
  Rules rules_;
  Verdicts verdicts_;
  Forecast forecast_;
  Count count_;
  ByColor<Score> expected_;
};

// The total of an unfinished game is Black's lead by a search, which is made only then.
Reckoning reckon(const Game& game, const Judgement& judgement,
                 const std::function<Score()>& searched_lead);

}  // namespace ponnuki
