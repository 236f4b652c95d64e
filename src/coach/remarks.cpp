#include "coach/remarks.hpp"

#include "board/move_effects.hpp"
#include "coach/places.hpp"
#include "solver/connection_fight.hpp"
#include "tactics/reader.hpp"

namespace ponnuki {
namespace {

using enum Remark::Kind;

constexpr int kNodesOfGroup = 6000;
constexpr int kNodesOfChain = 600;
constexpr std::size_t kMostChains = 5;

// Fewer stones than this are a chain to be captured, and no group with a life of its own.
constexpr std::size_t kLeastGroup = 4;

Game after(Game game, Move move) {
  game.play(move);
  return game;
}

// A position in which `next` is to move, and what that side can do there.
class Trial {
 public:
  Trial(Game game, Color next, Evaluator& evaluator)
      : solver_{std::move(game), evaluator}, next_{next} {}

  const Board& board() const { return solver_.game().board(); }

  // These are about the side to move, whether it attacks or defends.
  Success at_life(Point stone) {
    Allowance allowance{kNodesOfGroup};
    return solver_.read_life(stone, next_, allowance).reading.success;
  }
  Success at_capture(Point stone) {
    Allowance allowance{kNodesOfChain};
    return solver_.capture({stone}, next_, allowance, Advised::no).success;
  }
  Success at_connection(Point one, Point other) {
    Allowance allowance{kNodesOfChain};
    return solver_.connection(one, other, next_, allowance, Advised::no).success;
  }
  Points group(Point stone) { return solver_.group(stone); }

 private:
  Solver solver_;
  Color next_;
};

// The largest first.
std::vector<Points> chains_near(const Board& board, Point move, const Relevance& matters) {
  const int reach = matters ? 3 : 2;
  std::vector<Points> chains = board.chains();
  std::erase_if(chains, [&](const Points& chain) {
    return std::ranges::none_of(chain,
                                [&](Point stone) { return king_moves(stone, move) <= reach; }) ||
           (matters && !matters(chain));
  });
  std::ranges::stable_sort(chains, std::greater{}, &Points::size);
  chains.resize(std::min(chains.size(), kMostChains));
  return chains;
}

// Finds something that the opponent can do in one position, and no longer after `move`.
class Comparison {
 public:
  Comparison(const Game& game, Move move, const Game& otherwise, Evaluator& evaluator,
             const Relevance& matters)
      : board_{game.board()},
        move_{move},
        chains_{chains_near(board_, move.point, matters)},
        with_{after(game, move), opponent(move.color), evaluator},
        without_{otherwise, opponent(move.color), evaluator} {
    std::erase_if(chains_, [&](const Points& chain) {
      return without_.board()[chain.front()] == Cell::empty;
    });
  }

  std::optional<Remark> run() && {
    for (const Points& chain : chains_) {
      if (auto remark = of_capture(chain)) return remark;
      Points group = without_.group(chain.front());
      std::erase_if(group, [&](Point stone) { return board_[stone] == Cell::empty; });
      if (auto remark = of_life(chain.front(), group)) return remark;
    }
    return of_connection();
  }

 private:
  bool is_own(Point stone) const { return color_of(board_[stone]) == move_.color; }

  bool stops(const std::function<Success(Trial&)>& attempt) {
    return attempt(without_) == Success::succeeds && attempt(with_) == Success::fails;
  }

  // A chain with more liberties is better spoken of as a group.
  std::optional<Remark> of_capture(const Points& chain) {
    const Point stone = chain.front();
    const std::size_t liberties = board_.liberties(chain).size();
    if (liberties > (chain.size() < kLeastGroup ? 3 : 1)) return std::nullopt;
    if (with_.board()[stone] == Cell::empty) {
      const bool could_escape = !is_own(stone) && without_.at_capture(stone) == Success::succeeds;
      return could_escape ? std::optional{Remark{captures, chain}} : std::nullopt;
    }
    if (!stops([&](Trial& trial) { return trial.at_capture(stone); })) return std::nullopt;
    return Remark{is_own(stone) ? saves : traps, chain};
  }

  // A reading speaks only of one chain, so each that is named gets its own.
  std::optional<Remark> of_life(Point stone, Points group) {
    const auto is_decided = [&](Point member) {
      return with_.board()[member] != Cell::empty &&
             stops([&](Trial& trial) { return trial.at_life(member); });
    };
    if (group.size() < kLeastGroup || !is_decided(stone)) return std::nullopt;
    for (const Points& chain : board_.chains()) {
      if (contains(group, chain.front()) && !contains(chain, stone) && !is_decided(chain.front())) {
        std::erase_if(group, [&](Point member) { return contains(chain, member); });
      }
    }
    if (group.size() < kLeastGroup) return std::nullopt;
    return Remark{is_own(stone) ? makes_life : kills, group};
  }

  std::optional<Remark> of_connection() {
    constexpr int kWidestGap = 2;
    const FastBoard fast{board_, move_.color};
    std::vector<Points> own = board_.chains();
    std::erase_if(own, [&](const Points& chain) {
      return !is_own(chain.front()) || std::ranges::none_of(chain, [&](Point stone) {
        return king_moves(stone, move_.point) <= 1;
      });
    });
    const auto nearest = [&](const Points& chain) {
      return std::ranges::min(chain, {},
                              [&](Point stone) { return king_moves(stone, move_.point); });
    };
    for (const Points& one : chains_) {
      for (const Points& other : own) {
        if (!is_own(one.front()) || one == other || fast[one.front()] == Cell::empty) continue;
        if (moves_to_join(fast, one.front(), kWidestGap)[other.front()] == kFarApart) continue;
        if (stops([&](Trial& trial) { return trial.at_connection(one.front(), other.front()); })) {
          return Remark{connects, {nearest(one)}, kPass, nearest(other)};
        }
      }
    }
    return std::nullopt;
  }

  const Board& board_;
  Move move_;
  std::vector<Points> chains_;
  Trial with_;
  Trial without_;
};

std::optional<Remark> harm_to_chain(const Game& game, Move move, const Game& next) {
  const FastBoard before{game, move.color};
  const FastBoard now{next, opponent(move.color)};
  if (now[move.point] == Cell::empty || before.neighbourhood(move.point).captures(move.color)) {
    return std::nullopt;
  }
  const Points chain = next.board().chain(move.point);
  const int liberties = now.liberty_count(move.point);
  if (liberties == 1) {
    const std::optional<Point> capture = Reader::for_fights(100).attack(now, move.point);
    return capture ? std::optional{Remark{self_atari, chain, *capture}} : std::nullopt;
  }
  const Neighbourhood around = before.neighbourhood(move.point);
  const bool flees = (around.stones(move.color) & around.in_atari()).any();
  if (liberties != 2 || !flees) return std::nullopt;
  const std::optional<Point> chase = Reader::for_ladders().attack(now, move.point);
  if (!chase) return std::nullopt;
  // It is a ladder only if the chain can run on.
  FastBoard chased = now;
  chased.play(*chase);
  const bool runs_on =
      liberties_after(chased, move.color, chased.liberties(move.point).only()) == 2;
  return runs_on ? std::optional{Remark{runs_dead_ladder, chain, *chase}} : std::nullopt;
}

// The largest chain that the move joins.
std::optional<Points> joined_chain(const Board& board, Move move) {
  std::optional<Points> largest;
  for (const Point near : move.point.neighbours()) {
    if (board[near] != stone(move.color)) continue;
    const Points chain = in_reading_order(board.chain(near));
    if (!largest || chain.size() > largest->size()) largest = chain;
  }
  return largest;
}

}  // namespace

std::optional<Remark> find_achievement(const Game& game, Move move, Evaluator& evaluator,
                                       const Relevance& matters) {
  if (move.point.is_pass()) return std::nullopt;
  return Comparison{game, move, after(game, {move.color, kPass}), evaluator, matters}.run();
}

std::optional<Remark> find_harm(const Game& game, Move move, Evaluator& evaluator,
                                const Relevance& matters) {
  if (move.point.is_pass()) return std::nullopt;
  const Game next = after(game, move);
  const Color other = opponent(move.color);
  const std::optional<Points> chain = joined_chain(game.board(), move);
  const bool is_in_eye = chain && !game.board().touches(move.point, stone(other)) &&
                         game.board().chain(move.point).size() <= 3;
  if (is_in_eye && next.board()[move.point] != Cell::empty && (!matters || matters(*chain)) &&
      Trial{game, other, evaluator}.at_life(chain->front()) == Success::fails &&
      Trial{next, other, evaluator}.at_life(chain->front()) == Success::succeeds) {
    return Remark{fills_eye, *chain};
  }
  std::optional<Remark> harm = harm_to_chain(game, move, next);
  if (harm && harm->kind == self_atari && matters && !matters(harm->stones)) harm.reset();
  return harm;
}

std::optional<Remark> find_waste(const Game& game, Move move, Evaluator& evaluator) {
  const std::optional<Points> chain =
      move.point.is_pass() ? std::nullopt : joined_chain(game.board(), move);
  if (!chain) return std::nullopt;
  const Point stone = chain->front();
  if (Trial{game, move.color, evaluator}.at_life(stone) == Success::fails) {
    return Remark{adds_to_dead_group, *chain};
  }
  // A move at the border of a safe group may well be worth points.
  const Points space = game.board().chain(move.point);
  if (game.board().surrounder(space) != move.color) return std::nullopt;
  const bool is_safe =
      Trial{game, opponent(move.color), evaluator}.at_life(stone) == Success::fails;
  return is_safe ? std::optional{Remark{adds_to_safe_group, *chain}} : std::nullopt;
}

std::optional<Remark> find_omission(const Game& game, Move played, Point better,
                                    Evaluator& evaluator, const Relevance& matters) {
  if (better.is_pass()) return std::nullopt;
  std::optional<Remark> remark =
      Comparison{game, {played.color, better}, after(game, played), evaluator, matters}.run();
  if (!remark) return std::nullopt;
  Board next = game.board();
  if (!played.point.is_pass()) next.play(played);
  const bool is_in_atari = next.liberties(next.chain(remark->stones.front())).size() == 1;
  remark->vital = better;
  switch (remark->kind) {
    case kills:
      remark->kind = lets_live;
      break;
    case makes_life:
      remark->kind = lets_die;
      break;
    case saves:
      remark->kind = is_in_atari ? leaves_in_atari : leaves_to_capture;
      break;
    case connects:
      remark->kind = allows_cut;
      break;
    default:
      remark->kind = misses_capture;
  }
  return remark;
}

std::optional<Remark> remark_on(const Game& game, Move move, Evaluator& evaluator) {
  std::optional<Remark> harm = find_harm(game, move, evaluator);
  if (harm && harm->kind != self_atari) return harm;
  // A stone may be given up for a purpose.
  std::optional<Remark> achievement = find_achievement(game, move, evaluator);
  return achievement ? achievement : harm;
}

}  // namespace ponnuki
