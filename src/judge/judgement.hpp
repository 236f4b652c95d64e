#pragma once

#include <span>

#include "base/names.hpp"
#include "judge/closing.hpp"
#include "judge/life.hpp"

namespace ponnuki {

enum class Status { alive, dead, seki, dame, black_territory, white_territory };

inline constexpr Names<Status, 6> kStatusNames{"alive",           "dead",           "seki", "dame",
                                               "black_territory", "white_territory"};

// One verdict on a position, from which statuses, the score and the decision to pass all follow.
class Judgement {
 public:
  Judgement(const Game& game, const PlayoutPolicy& policy, std::span<const Mark> marks = {},
            const OutOfTime& out_of_time = {});

  Status status(Point point) const;
  const Count& count() const { return count_; }
  const Verdicts& verdicts() const { return verdicts_; }
  const Borders& borders() const { return borders_; }
  const Survey& survey() const { return survey_; }
  const Points& connections(Color color) const { return closing_.connections[color]; }

  // Whether the stone would be captured, even if the rules leave it on the board.
  bool is_doomed(Point stone) const { return verdicts_.dead[stone]; }

  // False if the count guesses at points that are still in play.
  bool is_exact() const { return is_exact_; }

  // By the count alone: a resignation is the game's to tell.
  Result result() const { return counted_result(rules_, count_.black_lead()); }

  // Without guessing at open points: what a second pass would bring about.
  std::optional<Color> winner_if_ended() const { return winner(rules_, lead_if_ended_); }

 private:
  void forecast(bool is_closed);
  void forecast_stones();

  Board board_;
  Rules rules_;
  Survey survey_;
  Verdicts verdicts_;
  Borders borders_;
  Closing closing_;
  Count count_;
  Score lead_if_ended_;
  bool is_exact_ = true;
};

// A quick look: whether so much is still open that no judgement is needed to keep playing.
bool is_wide_open(const Game& game, const PlayoutPolicy& policy, const OutOfTime& out_of_time);

}  // namespace ponnuki
