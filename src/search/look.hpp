#pragma once

#include "search/search.hpp"

namespace ponnuki {

// Those of the moves that the task's restrictions allow at the root.
Points permitted(Points moves, const SearchTask& task);

// All that analysis and pondering should look at: the permitted sensible moves, and the pass.
Points moves_to_analyse(const Game& game, const SearchTask& task);

// Analyses those in a small tree of its own, so the answer owes nothing to earlier searches.
Analysis short_look(const Game& game, SearchTask task, Evaluator& evaluator);

}  // namespace ponnuki
