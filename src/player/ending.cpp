#include "player/ending.hpp"

#include <cmath>

#include "rules/flood.hpp"
#include "tactics/reader.hpp"

namespace ponnuki {
namespace {

constexpr int kReadingBudget = 200;

class UsefulMoves {
 public:
  UsefulMoves(const Game& game, Color color, const Points& moves, const Judgement& judgement)
      : game_{game}, board_{game.board()}, color_{color}, moves_{moves}, judgement_{judgement} {}

  Points on_borders() const {
    const FastBoard fast{game_, color_};
    Reader reader = Reader::for_fights(kReadingBudget);
    return those([&](Point move) {
      if (judgement_.must_connect({color_, move})) return true;
      if (!is_worth_points(move)) return false;
      const bool captures = fast.neighbourhood(move).captures(color_);
      return captures || !reader.is_lost_after(fast, move, move);
    });
  }

  // The liberties of dead stones or, where none can be filled yet, the moves that prepare for it.
  Points against_dead_stones() const {
    Points dead = board_.all(stone(opponent(color_)));
    std::erase_if(dead, [&](Point point) { return !judgement_.is_doomed(point); });
    const Points liberties = board_.liberties(dead);
    Points found = those([&](Point move) { return contains(liberties, move); });
    if (!found.empty()) return found;

    Points hemmed_in;
    for (const Point wall :
         adjacent(liberties, [&](Point point) { return board_[point] == stone(color_); })) {
      for (const Point liberty : board_.liberties(board_.chain(wall))) hemmed_in.push_back(liberty);
    }
    return those([&](Point move) { return contains(hemmed_in, move); });
  }

 private:
  template <typename Predicate>
  Points those(const Predicate& wanted) const {
    Points found;
    std::ranges::copy_if(moves_, std::back_inserter(found), wanted);
    return found;
  }

  bool is_worth_points(Point move) const {
    const Borders& borders = judgement_.borders();
    const auto is_gap = [&](Point near) {
      return borders.ground[near] == Ground::open ||
             (borders.ground[near] == Ground::framework && borders.owner[near] != color_);
    };
    switch (borders.ground[move]) {
      case Ground::open:
        return true;
      case Ground::dame:
        return game_.rules().scoring != Scoring::territory;
      case Ground::framework:
        return borders.owner[move] == color_ && std::ranges::any_of(move.neighbours(), is_gap);
      default:
        return false;
    }
  }

  const Game& game_;
  const Board& board_;
  Color color_;
  const Points& moves_;
  const Judgement& judgement_;
};

bool must_clean_up(const Game& game, bool is_asked) {
  if (game.rules().dead_stones == DeadStones::stay) return true;
  return !pays_for_stones(game.rules()) && (is_asked || game.was_resumed());
}

// The evidence may give one side all of a half-empty board, but nobody holds it by passing while
// the other plays on, and nobody has lost it yet.
bool is_claimed_too_early(const Board& board, const Judgement& judgement) {
  const auto is_doomed = [&](Point point) { return judgement.is_doomed(point); };
  return 2 * board.stone_count() < board.size().area() &&
         std::ranges::any_of(kColors, [&](Color color) {
           return std::ranges::all_of(board.all(stone(color)), is_doomed);
         });
}

bool is_settled(const Judgement& judgement, Point point) {
  const Ground ground = judgement.borders().ground[point];
  if (ground == Ground::dame || ground == Ground::seki) return true;
  const Evidence& evidence = judgement.evidence();
  return ground != Ground::open &&
         std::abs(evidence.ownership.black[point]) >= evidence.cutoffs.territory_from;
}

}  // namespace

std::optional<Ending> find_ending(const Game& game, Color color, const Points& moves,
                                  const Judgement& judgement, bool cleanup) {
  const UsefulMoves finder{game, color, moves, judgement};
  Ending ending{.natural = finder.on_borders(),
                .stones_cost_points = pays_for_stones(game.rules())};
  if (must_clean_up(game, cleanup)) {
    for (const Point move : finder.against_dead_stones()) {
      if (!contains(ending.natural, move)) ending.natural.push_back(move);
    }
  }
  if (game.has_just_passed(opponent(color))) {
    ending.outcome_of_pass = outcome(game.rules(), color, judgement.count().black_lead());
  }
  if (ending.natural.empty()) {
    const bool may_play_on = !ending.outcome_of_pass && !moves.empty();
    if (may_play_on && is_claimed_too_early(game.board(), judgement)) return std::nullopt;
    ending.natural = {kPass};
  }
  for (const Point move : moves) ending.settled[move] = is_settled(judgement, move);
  return ending;
}

}  // namespace ponnuki
