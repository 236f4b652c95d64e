#include "rules/count.hpp"

#include "rules/flood.hpp"

namespace ponnuki {
namespace {

class Counter {
 public:
  Counter(const Game& game, const Rules& rules, const Verdicts& verdicts)
      : game_{game},
        rules_{rules},
        verdicts_{verdicts},
        board_{rules.dead_stones == DeadStones::stay
                   ? game.board()
                   : without_dead_stones(game.board(), verdicts)} {}

  Count run() && {
    const auto is_empty = [&](Point point) { return board_[point] == Cell::empty; };
    for (const Points& region : regions(board_.size(), is_empty)) count_region(region);
    for (const Color color : kColors) {
      Holdings& holdings = count_.holdings[color];
      if (counts_prisoners()) {
        holdings.captured = game_.captures_by(color);
        holdings.pass_stones = rules_.pass_stones ? pass_stones(game_, color) : 0;
      } else {
        holdings.stones = static_cast<int>(board_.all(stone(color)).size());
      }
    }
    Holdings& white = count_.holdings[Color::white];
    white.komi = game_.komi();
    white.handicap_bonus = handicap_bonus(rules_, game_.handicap());
    return count_;
  }

 private:
  bool counts_prisoners() const { return rules_.scoring == Scoring::territory; }

  bool is_ignored_seki_eye(const Points& region) const {
    if (rules_.seki_eyes == SekiEyes::count) return false;
    return !adjacent(region, [&](Point point) { return verdicts_.seki[point]; }).empty();
  }

  void count_region(const Points& region) {
    const std::optional<Color> owner = board_.surrounder(region);
    if (owner && is_ignored_seki_eye(region)) {
      count_.ignored_seki_eyes += static_cast<int>(region.size());
      return;
    }
    for (const Point point : region) {
      const Cell cell = game_.board()[point];
      if (is_stone(cell) && counts_prisoners()) {
        ++count_.holdings[opponent(color_of(cell))].dead_prisoners;
      }
      count_point(point, owner);
    }
  }

  void count_point(Point point, std::optional<Color> owner) {
    if (pays_for_stones(rules_) && verdicts_.must_fill[point]) {
      ++count_.filled_points;
    } else if (owner && rules_.scoring != Scoring::stones) {
      ++count_.holdings[*owner].territory;
      count_.territory[point] = owner;
    } else {
      count_.neutral[point] = true;
    }
  }

  const Game& game_;
  const Rules& rules_;
  const Verdicts& verdicts_;
  Board board_;
  Count count_;
};

}  // namespace

Board without_dead_stones(Board board, const Verdicts& verdicts) {
  for (const Point point : board.size().points()) {
    if (verdicts.dead[point]) board.set(point, Cell::empty);
  }
  return board;
}

Count count(const Game& game, const Rules& rules, const Verdicts& verdicts) {
  return Counter{game, rules, verdicts}.run();
}

Score head_start(const Game& game) {
  const Rules& rules = game.rules();
  Score lead = -game.komi() - handicap_bonus(rules, game.handicap());
  if (rules.scoring != Scoring::territory) return lead;
  for (const Color color : kColors) {
    int spent =
        static_cast<int>(game.board().all(stone(color)).size()) + game.captures_by(opponent(color));
    if (rules.pass_stones) spent += pass_stones(game, opponent(color));
    lead += Score{-sign(color) * spent};
  }
  return lead;
}

int pass_stones(const Game& game, Color color) {
  const bool white_owes_a_pass = color == Color::black && game.to_move() == Color::white;
  return game.passes_by(opponent(color)) + (white_owes_a_pass ? 1 : 0);
}

}  // namespace ponnuki
