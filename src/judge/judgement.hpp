#pragma once

#include <span>

#include "judge/borders.hpp"
#include "judge/life.hpp"

namespace ponnuki {

// How far on a game is. Nobody resigns in the opening, and only an endgame is passed, or closed for
// a count.
enum class Stage { opening, middle_game, endgame };

// How the game would be finished off before a count.
struct Closing {
  // The stones that each side must add inside its own territory, in the order of need.
  ByColor<Points> connections;
  // Whose territory each point is afterwards, and the count.
  PointMap<std::optional<Color>> territory{};
  Score black_lead;
};

// Passing twice and marking stones both say that the game is to be counted as it stands.
bool has_stopped(const Game& game, std::span<const Mark> marks);

// One verdict on a position as it stands: which stones live, where the borders run, and the count
// that two passes would bring. Statuses, the score and the decision to pass all follow from it.
class Judgement {
 public:
  Judgement(const Game& game, Evidence evidence, std::span<const Mark> marks = {});

  // Counts again, with the connections that the neutral points will force.
  void close_borders(const Game& game, Closing closing);

  const Evidence& evidence() const { return evidence_; }
  const Verdicts& verdicts() const { return verdicts_; }
  const Borders& borders() const { return borders_; }
  const Count& count() const { return count_; }
  Stage stage() const { return stage_; }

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

  bool is_final() const { return is_final_; }

 private:
  Stage find_stage(const Game& game) const;

  Evidence evidence_;
  Verdicts verdicts_;
  Borders borders_;
  std::optional<Closing> closing_;
  Count count_;
  bool is_final_;
  Stage stage_;
};

}  // namespace ponnuki
