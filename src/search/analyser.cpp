#include "search/analyser.hpp"

#include "base/random.hpp"
#include "board/move_effects.hpp"

namespace ponnuki {

bool permits(const std::vector<Restriction>& restrictions, Move move, int turn) {
  bool is_confined = false;
  bool is_allowed = false;
  for (const Restriction& restriction : restrictions) {
    if (restriction.color != move.color || turn >= restriction.turns) continue;
    const bool is_listed = contains(restriction.points, move.point);
    if (restriction.kind == Restriction::Kind::avoid) {
      if (is_listed) return false;
    } else {
      is_confined = true;
      is_allowed |= is_listed;
    }
  }
  return is_allowed || !is_confined;
}

bool is_worth_searching(const FastBoard& board, Point point, const Rules& rules) {
  return is_sensible(board, point) ||
         (rules.suicide != Suicide::never && is_suicide_threat(board, point));
}

Points sensible_moves(const Game& game, Color color) {
  const FastBoard board{game, color};
  Points moves = game.legal_points(color);
  std::erase_if(moves,
                [&](Point point) { return !is_worth_searching(board, point, game.rules()); });
  return moves;
}

Points permitted(Points moves, const SearchTask& task) {
  std::erase_if(moves, [&](Point move) {
    return !permits(task.restrictions, {task.color, move}, 0);
  });
  return moves;
}

Points root_moves(const Game& game, const SearchTask& task) {
  if (!task.moves.empty()) return task.moves;
  Points moves = sensible_moves(game, task.color);
  moves.push_back(kPass);
  moves = permitted(std::move(moves), task);
  if (moves.empty()) moves = permitted(game.legal_points(task.color), task);
  return moves.empty() ? Points{kPass} : moves;
}

std::vector<WeightedMove> root_priors(const Game& game, const SearchTask& task,
                                      Evaluator& evaluator) {
  std::vector<WeightedMove> moves;
  for (const Point move : root_moves(game, task)) moves.push_back({move, 0});
  evaluator.set_root(game, task.color, task.seed);
  evaluator.hold_view(task.view);
  // In a short search a visit is worth far more than another look at the root.
  constexpr double kShareOfTime = 0.05;
  const std::optional<Seconds> time = task.budget.planned();
  const Seconds end = time ? task.clock() + kShareOfTime * *time : Seconds{0};
  evaluator.policy(moves, [&] {
    return !task.refines_priors || task.is_interrupted() || (time && task.clock() >= end);
  });
  likeliest(moves, moves.size());
  return moves;
}

std::span<WeightedMove> likeliest(std::span<WeightedMove> moves, std::size_t wanted) {
  // A short search reaches only the first of equal moves, so their order must not be the board's.
  const auto is_likelier = [](WeightedMove a, WeightedMove b) {
    return a.prior != b.prior ? a.prior > b.prior
                              : scramble(a.move.index()) < scramble(b.move.index());
  };
  if (wanted < moves.size()) {
    const auto last = moves.begin() + static_cast<std::ptrdiff_t>(wanted) - 1;
    std::ranges::nth_element(moves, last, is_likelier);
    const auto rest =
        std::partition(last + 1, moves.end(),
                       [least = last->prior](WeightedMove one) { return one.prior == least; });
    moves = {moves.begin(), rest};
  }
  std::ranges::sort(moves, is_likelier);
  return moves;
}

}  // namespace ponnuki
