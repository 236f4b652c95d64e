#include "player/endgame.hpp"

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
      if (contains(judgement_.connections(color_), move)) return true;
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

}  // namespace

Points useful_moves(const Game& game, Color color, const Points& moves, const Judgement& judgement,
                    bool cleanup) {
  const UsefulMoves finder{game, color, moves, judgement};
  Points useful = finder.on_borders();
  if (!cleanup) return useful;
  for (const Point move : finder.against_dead_stones()) {
    if (!contains(useful, move)) useful.push_back(move);
  }
  return useful;
}

}  // namespace ponnuki
