#include "player/ending.hpp"

#include <cmath>

#include "board/dead_shapes.hpp"
#include "board/move_effects.hpp"
#include "judge/group_reading.hpp"
#include "rules/flood.hpp"
#include "tactics/benson.hpp"
#include "tactics/reader.hpp"

namespace ponnuki {
namespace {

constexpr int kReadingBudget = 200;

class UsefulMoves {
 public:
  UsefulMoves(const Game& game, Color color, const Points& moves, const Judgement& judgement,
              const OutOfTime& out_of_time)
      : game_{game},
        board_{game.board()},
        color_{color},
        moves_{moves},
        judgement_{judgement},
        out_of_time_{out_of_time} {}

  Points on_borders(Cleanup cleanup) const {
    const FastBoard fast{game_, color_};
    Reader reader = Reader::for_fights(kReadingBudget);
    return those([&](Point move) {
      if (judgement_.must_connect({color_, move})) return true;
      const bool captures = fast.neighbourhood(move).captures(color_);
      const bool is_asked_for =
          cleanup == Cleanup::always && judgement_.borders().ground[move] == Ground::dame;
      if (!is_asked_for && !is_worth_points(move) && !bears_on_connection(move, captures)) {
        return false;
      }
      return captures || !reader.is_lost_after(fast, move, move);
    });
  }

  // Where a group lives or dies, even if the move looks like a blunder.
  Points at_unsettled_groups() const {
    Points found;
    for (const UnsettledGroup& group : judgement_.evidence().unsettled) {
      const Point move = group.color == color_ ? group.defence : group.attack;
      if (!move.is_pass() && game_.is_legal({color_, move})) found.push_back(move);
    }
    return found;
  }

  // The liberties of dead stones or, where none can be filled yet, the moves that prepare for it or
  // wait for a ko.
  Points against_dead_stones() const {
    Points dead = board_.all(stone(opponent(color_)));
    std::erase_if(dead, [&](Point point) { return !judgement_.is_doomed(point); });
    const Points liberties = board_.liberties(dead);
    Points found = those([&](Point move) { return contains(liberties, move); });
    if (!found.empty()) return found;
    Points walls;
    for (const Point wall :
         adjacent(liberties, [&](Point point) { return board_[point] == stone(color_); })) {
      std::ranges::copy(board_.chain(wall), std::back_inserter(walls));
    }
    Points hemmed_in = board_.liberties(walls);
    found = those([&](Point move) { return contains(hemmed_in, move); });
    if (!found.empty()) return found;
    if (contains(liberties, FastBoard{game_, color_}.ko())) hemmed_in = board_.all(Cell::empty);
    std::erase_if(hemmed_in, [&](Point move) { return !is_harmless(move, dead); });
    return hemmed_in;
  }

 private:
  template <typename Predicate>
  Points those(const Predicate& wanted) const {
    Points found;
    std::ranges::copy_if(moves_, std::back_inserter(found), wanted);
    return found;
  }

  // For a move that is not sensible. It must leave safe stones safe and dead ones dead.
  bool is_harmless(Point move, const Points& dead) const {
    if (!game_.is_legal({color_, move})) return false;
    Game next = game_;
    next.play({color_, move});
    if (unconditional_area(next.board(), color_, game_.rules().suicide)[move]) return true;
    // Else only stones inside a dead group's eye may be added to.
    const Points chain = next.board().chain(move);
    const Points victims = adjacent(chain, [&](Point point) { return contains(dead, point); });
    return next.board()[move] == stone(color_) && chain.size() <= kLargestDeadShape &&
           !victims.empty() &&
           is_read_dead(next, victims.front(), judgement_.evidence(), out_of_time_);
  }

  // A referee counts the board as it stands, so the opponent has to be made to connect. A neutral
  // point may also spare a connection of one's own.
  bool bears_on_connection(Point move, bool captures) const {
    const std::optional<Closing>& closing = judgement_.closing();
    const auto must_connect = [&](Color side) { return !closing->connections[side].empty(); };
    if (!closing || std::ranges::none_of(kColors, must_connect)) return false;
    return judgement_.borders().ground[move] == Ground::dame ||
           (captures && judgement_.must_connect({opponent(color_), move}));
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
        return !pays_for_stones(game_.rules());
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
  const OutOfTime& out_of_time_;
};

bool must_clean_up(const Game& game, Cleanup cleanup) {
  if (game.rules().dead_stones == DeadStones::stay || cleanup == Cleanup::always) return true;
  return !pays_for_stones(game.rules()) && (cleanup == Cleanup::if_free || game.was_resumed());
}

bool is_just_invaded(const Game& game, Color color, const Judgement& judgement) {
  const std::optional<Move> last = game.recent_move();
  return last && last->color != color && game.board()[last->point] == stone(last->color) &&
         judgement.is_doomed(last->point);
}

bool is_settled(const Judgement& judgement, Point point) {
  const Ground ground = judgement.borders().ground[point];
  if (ground == Ground::dame || ground == Ground::seki) return true;
  return ground != Ground::open &&
         std::abs(judgement.evidence().ownership.black[point]) >= kTerritoryFrom;
}

Ending ending_with(Points natural, const Game& game, Color color, const Judgement& judgement) {
  Ending ending{.natural = std::move(natural),
                .stones_cost_points = pays_for_stones(game.rules()),
                .is_invaded = is_just_invaded(game, color, judgement)};
  for (const Point move : game.size().points()) ending.settled[move] = is_settled(judgement, move);
  return ending;
}

}  // namespace

Ending find_ending(const Game& game, Color color, const Points& moves, const Judgement& judgement,
                   Cleanup cleanup, const OutOfTime& out_of_time) {
  const UsefulMoves finder{game, color, moves, judgement, out_of_time};
  Points natural = finder.on_borders(cleanup);
  const auto add = [&](const Points& found) {
    for (const Point move : found) {
      if (!contains(natural, move)) natural.push_back(move);
    }
  };
  add(finder.at_unsettled_groups());
  if (must_clean_up(game, cleanup)) add(finder.against_dead_stones());
  Ending ending = ending_with(natural.empty() ? Points{kPass} : natural, game, color, judgement);
  if (game.has_just_passed(opponent(color))) {
    ending.outcome_of_pass = outcome(game.rules(), color, judgement.count().black_lead());
  }
  return ending;
}

std::optional<Ending> find_open_borders(const Game& game, Color color, const Points& moves,
                                        const Judgement& judgement) {
  Points natural = UsefulMoves{game, color, moves, judgement, {}}.on_borders(Cleanup::by_the_rules);
  // With fewer liberties, the point may belong to a seki that only reading finds.
  const FastBoard board{game, color};
  std::erase_if(natural, [&](Point move) { return liberties_after(board, color, move) <= 2; });
  if (natural.empty()) return std::nullopt;
  return ending_with(std::move(natural), game, color, judgement);
}

}  // namespace ponnuki
