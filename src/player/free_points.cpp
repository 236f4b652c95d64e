#include "player/free_points.hpp"

#include "judge/group_reading.hpp"
#include "rules/flood.hpp"
#include "solver/proof.hpp"

namespace ponnuki {
namespace {

class FreePointFinder {
 public:
  FreePointFinder(const Game& game, Color color, const Judgement& judgement,
                  const OutOfTime& out_of_time)
      : game_{game}, color_{color}, judgement_{judgement}, out_of_time_{out_of_time} {}

  Points run() const {
    Points gainful = game_.legal_points(color_);
    std::erase_if(gainful, [&](Point move) { return !is_neutral(move) || gain(move) <= Score{}; });
    Points found;
    for (const Point move : gainful) {
      if (is_safe(after(game_, move))) found.push_back(move);
    }
    if (!found.empty() || pays_for_stones(game_.rules())) return found;
    for (const Point move : gainful) {
      for (const Point approach : approaches_to(move)) {
        const Game prepared = after(game_, approach);
        if (is_safe(prepared) && prepared.is_legal({color_, move}) &&
            is_safe(after(prepared, move))) {
          return {approach};
        }
      }
    }
    return {};
  }

 private:
  Game after(const Game& game, Point move) const { return played_on(game, {{color_, move}}); }

  bool is_neutral(Point point) const {
    return judgement_.borders().ground[point] == Ground::dame || judgement_.is_in_seki(point);
  }

  Score gain(Point move) const {
    // With pass stones, territory comes to the same as area.
    Rules rules = game_.rules();
    if (rules.scoring == Scoring::territory && rules.pass_stones) rules.scoring = Scoring::area;
    const Game next = after(game_, move);
    Verdicts verdicts = judgement_.verdicts();
    const Score before = count(game_, rules, verdicts).black_lead();
    verdicts.seki[move] = judgement_.is_in_seki(move);
    return lead_of(color_, count(next, rules, verdicts).black_lead() - before);
  }

  // Of the stone that was played last, with all that it joins.
  bool is_safe(const Game& game) const {
    const Point move = game.recent_move()->point;
    return game.board()[move] == stone(color_) &&
           is_read_safe(game, move, judgement_.evidence(), out_of_time_);
  }

  // The moves in our own territory that might give the new stone's chain more liberties.
  Points approaches_to(Point move) const {
    const Game next = after(game_, move);
    if (next.board()[move] != stone(color_)) return {};
    Points stones = next.board().chain(move);
    for (const Point dead :
         adjacent(stones, [&](Point near) { return judgement_.is_doomed(near); })) {
      std::ranges::copy(game_.board().chain(dead), std::back_inserter(stones));
    }
    Points moves = game_.board().liberties(stones);
    std::erase_if(moves, [&](Point point) {
      return point == move || judgement_.borders().owner[point] != color_ ||
             !game_.is_legal({color_, point});
    });
    return moves;
  }

  const Game& game_;
  Color color_;
  const Judgement& judgement_;
  const OutOfTime& out_of_time_;
};

}  // namespace

Points free_points(const Game& game, Color color, const Judgement& judgement,
                   const OutOfTime& out_of_time) {
  return FreePointFinder{game, color, judgement, out_of_time}.run();
}

}  // namespace ponnuki
