#pragma once

#include <span>

#include "judge/closing.hpp"
#include "judge/life.hpp"

namespace ponnuki {

// One verdict on a position as it stands: which stones live, where the borders run, and the count
// that two passes would bring. Statuses, the score and the decision to pass all follow from it.
class Judgement {
 public:
  Judgement(const Game& game, const Evidence& evidence, std::span<const Mark> marks = {},
            const OutOfTime& out_of_time = {});

  const Evidence& evidence() const { return evidence_; }
  const Verdicts& verdicts() const { return verdicts_; }
  const Borders& borders() const { return borders_; }
  const Count& count() const { return count_; }

  // None if too much is still open for that.
  const std::optional<Closing>& closing() const { return closing_; }
  bool must_connect(Move move) const {
    return closing_ && contains(closing_->connections[move.color], move.point);
  }

  // Whether the stone would be captured, even if the rules leave it on the board.
  bool is_doomed(Point stone) const { return verdicts_.dead[stone]; }

  // Whether the point is a liberty of stones in seki, be it shared or in an eye.
  bool is_in_seki(Point empty) const {
    return std::ranges::any_of(empty.neighbours(),
                               [&](Point near) { return verdicts_.seki[near]; });
  }

  // Passing twice and marking stones both say that the game is to be counted as it stands.
  bool is_final() const { return is_final_; }

  // The evidence may give one side all of a half-empty board, but nobody holds it by passing while
  // the other plays on. All of it is then open.
  bool is_claimed_too_early() const { return is_claimed_too_early_; }

 private:
  Evidence evidence_;
  Verdicts verdicts_;
  Borders borders_;
  std::optional<Closing> closing_;
  Count count_;
  bool is_final_;
  bool is_claimed_too_early_;
};

// The points at which a move can still gain or lose territory.
int open_points(const Game& game, const Evidence& evidence);

// With more points open than this, filling them one by one would be guesswork.
constexpr int most_open_points_to_close(BoardSize size) { return 4 + size.area() / 10; }

}  // namespace ponnuki
