#include "judge/closing.hpp"

#include <cmath>

#include "search/tree_search.hpp"
#include "tactics/reader.hpp"

namespace ponnuki {
namespace {

// By `ponnuki-lab recount`.
constexpr int kVisitsOfMove = 16;
constexpr int kReadingBudget = 150;
constexpr int kWeakLiberties = 3;

// A search also sees connections that are too deep for the reader, but it only guesses them. That
// will not do for a finished board, nor for one that is smaller than the network has learned.
bool may_guess(const Game& game, const Judgement& judgement) {
  constexpr int kShortestSideLearned = 7;
  const BoardSize size = game.size();
  const auto is_unfilled = [&](Point point) {
    const Ground ground = judgement.borders().ground[point];
    return ground == Ground::dame || ground == Ground::open;
  };
  return !judgement.is_final() && std::min(size.columns, size.rows) >= kShortestSideLearned &&
         std::ranges::any_of(size.points(), is_unfilled);
}

// With this side to move, and without the last passes, after which a search would see the end.
Game resumed(Game game, Color first) {
  while (game.recent_move() && game.recent_move()->point.is_pass()) game.undo();
  game.set_up({}, first);
  return game;
}

class Closer {
 public:
  Closer(Game game, const Judgement& judgement, Evaluator& evaluator, const OutOfTime& out_of_time)
      : game_{std::move(game)},
        judgement_{judgement},
        evaluator_{evaluator},
        out_of_time_{out_of_time},
        may_guess_{may_guess(game_, judgement)},
        holder_{judgement.borders().owner} {}

  std::optional<Closing> run(Color color) && {
    const Score komi = game_.komi();
    game_ = resumed(std::move(game_), color);
    // The network tells a point's difference best in a close game.
    evaluator_.set_root(game_, color, 0);
    game_.set_komi(Score{std::floor((komi + evaluator_.evaluate().lead).points()) + 0.5});
    const int most_turns = std::min(game_.size().area(), Game::kMaxMoves - game_.move_count());
    for (int turn = 0; passes_ < 2 && turn < most_turns; ++turn) {
      game_.set_up({}, color);
      play({color, best_move(color)});
      if (out_of_time_ && out_of_time_()) return std::nullopt;
      color = opponent(color);
    }
    game_.set_komi(komi);
    return counted();
  }

 private:
  Closing counted() {
    Evidence evidence = judgement_.evidence();
    const Ownership seen = guess_ownership(game_, evaluator_);
    for (const Point point : played_) evidence.ownership.black[point] = seen.black[point];
    const Rules& rules = game_.rules();
    const Count result = count(game_, rules, judge_life(game_.board(), rules, evidence));
    return {connections_, result.territory, result.black_lead()};
  }

  void play(Move move) {
    const auto [color, point] = move;
    passes_ = point.is_pass() ? passes_ + 1 : 0;
    if (point.is_pass()) return;
    if (holder_[point] == color) connections_[color].push_back(point);
    game_.play(move);
    played_.push_back(point);
    holder_[point].reset();
    for (const Point near : point.neighbours()) {
      if (holder_[near] != color) holder_[near].reset();
    }
  }

  // Nobody invades, and nobody passes first while there is a safe neutral point.
  Point best_move(Color color) {
    const FastBoard board{game_, color};
    const Points endangered = may_guess_ ? Points{} : endangered_chains(board);
    Points moves = sensible_moves(game_, color);
    std::erase_if(moves, [&](Point move) {
      if (holder_[move] == opponent(color) || judgement_.is_in_seki(move)) return true;
      return holder_[move] == color && !may_guess_ && !mends(board, move, endangered);
    });
    const auto is_safe_fill = [&](Point move) {
      return !holder_[move] && !reader_.is_lost_after(board, move, move);
    };
    if (passes_ > 0 || std::ranges::none_of(moves, is_safe_fill)) moves.push_back(kPass);
    if (moves.size() == 1) return moves.front();
    const SearchTask task{.color = color,
                          .moves = moves,
                          .budget = {.visits = kVisitsOfMove},
                          .out_of_time = out_of_time_};
    return search_.analyse(game_, task).best().move;
  }

  bool is_living(const FastBoard& board, Point point, Color color) const {
    return board[point] == stone(color) && !judgement_.is_doomed(point) &&
           !judgement_.verdicts().seki[point];
  }

  // Whether the opponent could capture the chain, or threaten it and another by a safe cut.
  bool is_in_danger(const FastBoard& board, Point member) {
    if (board.liberty_count(member) > kWeakLiberties) return false;
    if (reader_.attack(board, member)) return true;
    const Color owner = color_of(board[member]);
    bool can_be_cut = false;
    board.for_each_liberty(member, [&](Point cut) {
      FastBoard next = board;
      next.give_turn(opponent(owner));
      if (can_be_cut || !next.is_legal(cut) || reader_.is_lost_after(next, cut, cut)) return;
      next.play(cut);
      const auto falls = [&](Point head) {
        return is_living(next, head, owner) && reader_.attack(next, head);
      };
      can_be_cut = std::ranges::count_if(next.chains_around(cut), falls) > 1;
    });
    return can_be_cut;
  }

  Points endangered_chains(const FastBoard& board) {
    Points found;
    for (const Points& chain : game_.board().chains()) {
      if (is_living(board, chain.front(), board.to_move()) && is_in_danger(board, chain.front())) {
        found.push_back(chain.front());
      }
    }
    return found;
  }

  bool mends(FastBoard board, Point move, const Points& endangered) {
    if (endangered.empty()) return false;
    board.play(move);
    return std::ranges::any_of(endangered, [&](Point member) {
      return board[member] != Cell::empty && !is_in_danger(board, member);
    });
  }

  Game game_;
  const Judgement& judgement_;
  Evaluator& evaluator_;
  const OutOfTime& out_of_time_;
  bool may_guess_;
  PointMap<std::optional<Color>> holder_;
  Points played_;
  ByColor<Points> connections_;
  int passes_ = 0;
  TreeSearch search_{evaluator_, kForPoints};
  Reader reader_ = Reader::for_fights(kReadingBudget);
};

}  // namespace

std::optional<Closing> close_position(const Game& game, const Judgement& judgement,
                                      Evaluator& evaluator, const OutOfTime& out_of_time) {
  const auto begun_by = [&](Color first) {
    return Closer{game, judgement, evaluator, out_of_time}.run(first);
  };
  const Color first = game.to_move();
  std::optional<Closing> closing = begun_by(first);
  if (!closing || !judgement.is_final()) return closing;

  // Players who stop have left what either can force, so each keeps what it would as the second.
  const std::optional<Closing> other = begun_by(opponent(first));
  if (!other) return std::nullopt;
  closing->connections[first] = other->connections[first];
  for (const Point point : game.size().points()) {
    std::optional<Color>& holder = closing->territory[point];
    if (holder == first) holder.reset();
    if (!holder && other->territory[point] == first) holder = first;
  }
  return closing;
}

}  // namespace ponnuki
