#pragma once

namespace ponnuki::lab {

// The first engine's results.
struct Tally {
  int wins = 0;
  int draws = 0;
  int losses = 0;

  int games() const { return wins + draws + losses; }

  // A draw is half a win. Needs a game.
  double win_rate() const { return (wins + draws / 2.0) / games(); }
};

struct Interval {
  double low;
  double high;
};

// Wilson's 95% interval for the win rate.
Interval win_rate_interval(const Tally& tally);

// Infinite at a win rate of 0 or 1.
double elo(double win_rate);

// Wald's sequential test of "the gain is `low` Elo" against "it is `high`", with 5% errors.
class Sprt {
 public:
  enum class Verdict { undecided, low, high };

  explicit Sprt(Interval bounds) : bounds_{bounds} {}

  double log_likelihood_ratio(const Tally& tally) const;
  Verdict verdict(const Tally& tally) const;

 private:
  Interval bounds_;
};

}  // namespace ponnuki::lab
