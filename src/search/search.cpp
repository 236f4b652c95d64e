#include "search/search.hpp"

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

Points sensible_moves(const Game& game, Color color) {
  const FastBoard board{game, color};
  Points moves = game.legal_points(color);
  std::erase_if(moves, [&](Point point) {
    return !is_sensible(board, point) && !is_suicide_threat(board, point);
  });
  return moves;
}

std::vector<WeightedMove> root_priors(const Game& game, const SearchTask& task,
                                      Evaluator& evaluator) {
  std::vector<WeightedMove> moves;
  moves.reserve(task.moves.size());
  for (const Point move : task.moves) moves.push_back({move, 0});
  evaluator.set_root(game, task.color, task.seed);
  // The search must have time left for its visits.
  constexpr double kShareOfTime = 0.25;
  const std::optional<Seconds> time = task.budget.planned();
  const Seconds end = time ? task.clock() + kShareOfTime * *time : Seconds{0};
  evaluator.policy(moves,
                   [&] { return task.stop.stop_requested() || (time && task.clock() >= end); });
  sort_by_prior(moves, moves.size());
  return moves;
}

void sort_by_prior(std::span<WeightedMove> moves, std::size_t wanted) {
  const auto is_likelier = [](WeightedMove a, WeightedMove b) {
    return a.prior != b.prior ? a.prior > b.prior : a.move < b.move;
  };
  const auto end = moves.begin() + static_cast<std::ptrdiff_t>(std::min(wanted, moves.size()));
  std::nth_element(moves.begin(), end, moves.end(), is_likelier);
  std::sort(moves.begin(), end, is_likelier);
}

}  // namespace ponnuki
