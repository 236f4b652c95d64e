#pragma once

#include "solver/life_solver.hpp"
#include "solver/local_search.hpp"

namespace ponnuki {

// Win rates of the local search.
inline constexpr double kEvenWinRate = 0.5;
inline constexpr double kSureWinRate = 0.8;

// Settles whether the local search or unproved reading is right. They play a few moves against each
// other, and the position is then read again, inside a border that is drawn by what the search has
// seen. That mends a wrong border, and still catches a misread shape.
class Dispute {
 public:
  Dispute(const Game& game, LifeSolver& reader, LocalSearch& local)
      : game_{game}, reader_{reader}, local_{local} {}

  // Whether the search succeeds for this side after the opening move, which may be either side's.
  bool search_prevails(Color side, Move opening, Allowance& allowance);

 private:
  Move reply_to(const Variation& line, const std::optional<Analysis>& seen, Allowance& allowance);
  Reading read_afresh(const Variation& line, const Ownership& expected, Allowance& allowance) const;

  const Game& game_;
  LifeSolver& reader_;
  LocalSearch& local_;
};

}  // namespace ponnuki
