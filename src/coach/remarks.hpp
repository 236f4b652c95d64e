#pragma once

#include "coach/remark.hpp"
#include "solver/solver.hpp"

namespace ponnuki {

// Says which stones are worth a remark. Reading finds many a capture that does not matter.
using Relevance = std::function<bool(const Points& stones)>;

// Each of these reads with a fixed effort, and makes no remark that it could not establish. The
// moves must be legal.

std::optional<Remark> find_achievement(const Game& game, Move move, Evaluator& evaluator,
                                       const Relevance& matters = {});

std::optional<Remark> find_harm(const Game& game, Move move, Evaluator& evaluator,
                                const Relevance& matters = {});

// A stone that changes nothing for the group that it joins.
std::optional<Remark> find_waste(const Game& game, Move move, Evaluator& evaluator);

// What `better` would have achieved, if the opponent can take that away after `played`.
std::optional<Remark> find_omission(const Game& game, Move played, Point better,
                                    Evaluator& evaluator, const Relevance& matters = {});

// The harm that a move does, or else what it achieves.
std::optional<Remark> remark_on(const Game& game, Move move, Evaluator& evaluator);

}  // namespace ponnuki
