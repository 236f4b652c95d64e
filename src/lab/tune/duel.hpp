#pragma once

#include "evaluation/evaluator.hpp"
#include "lab/match/elo.hpp"
#include "search/tree_search.hpp"

namespace ponnuki::lab {

// Quick games between two settings of the tree search. They start from even positions, and end as
// soon as both sides agree on the winner.
class Duel {
 public:
  Duel(BoardSize size, int visits, Evaluator& evaluator, std::uint64_t seed)
      : size_{size}, visits_{visits}, evaluator_{evaluator}, random_{seed} {}

  // Two games from one opening, with the colours swapped. The tally is the first setting's.
  Tally play_pair(const SearchParams& first, const SearchParams& second);

 private:
  Game draw_opening();
  Color winner(Game game, const ByColor<SearchParams>& params);
  Candidate best_by(Analyser& analyser, const Game& game, std::uint64_t seed) const;

  BoardSize size_;
  int visits_;
  Evaluator& evaluator_;
  Random random_;
};

}  // namespace ponnuki::lab
