#include "search/look.hpp"

#include "base/files.hpp"
#include "search/tree_search.hpp"

namespace ponnuki {

Points permitted(Points moves, const SearchTask& task) {
  std::erase_if(moves, [&](Point move) {
    return !permits(task.restrictions, {task.color, move}, 0);
  });
  return moves;
}

Points moves_to_analyse(const Game& game, const SearchTask& task) {
  Points moves = sensible_moves(game, task.color);
  moves.push_back(kPass);
  moves = permitted(std::move(moves), task);
  if (moves.empty()) moves = permitted(game.legal_points(task.color), task);
  return moves.empty() ? Points{kPass} : moves;
}

Analysis short_look(const Game& game, SearchTask task, Evaluator& evaluator) {
  task.moves = moves_to_analyse(game, task);
  return TreeSearch{8 * kMegabyte}.run(game, task, evaluator);
}

}  // namespace ponnuki
