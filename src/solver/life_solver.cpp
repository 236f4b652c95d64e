#include "solver/life_solver.hpp"

#include "board/fast_board.hpp"

namespace ponnuki {
namespace {

LifeFight fight_for(Color prover, const Layout& layout, const Rules& rules) {
  return {layout,
          {layout.first_stones(), {}, prover},
          prover,
          rules.suicide != Suicide::never,
          Heuristic{embedded_heuristic()}};
}

}  // namespace

Fate Solution::fate() const {
  if (reading.success == Success::unknown) return Fate::unknown;
  if (reading.success == Success::ko || reading.success == Success::ko_with_threat) return Fate::ko;
  if ((reading.success == Success::succeeds) != (first == defender)) return Fate::dead;
  return is_seki ? Fate::seki : Fate::alive;
}

double Solution::worth() const {
  constexpr double kCostOfSeki = 0.2;
  constexpr std::array kWorths{0.0, 0.0, 0.4, 0.6, 1.0};
  if (reading.success == Success::unknown) return reading.promise;
  const double worth = kWorths[static_cast<int>(reading.success)];
  return is_seki ? std::abs(worth - kCostOfSeki) : worth;
}

bool Solution::bears_out(const Solution& claim) const {
  constexpr double kRounding = 0.01;
  const double promised = first == claim.first ? claim.worth() : 1 - claim.worth();
  return fate() != Fate::unknown && worth() > promised - kRounding &&
         (is_proved || !claim.is_proved);
}

LifeSolver::LifeSolver(const Game& game, const Region& region)
    : region_{region},
      layout_{game.board(), region},
      ko_{game.to_move(), FastBoard{game, game.to_move()}.ko()},
      capture_{fight_for(layout_.attacker(), layout_, game.rules())},
      eyes_{fight_for(layout_.defender(), layout_, game.rules())},
      capture_search_{capture_},
      eyes_search_{eyes_} {}

void LifeSolver::begin(Color first) {
  const Position start{layout_.first_stones(),
                       first == ko_.color ? layout_.spot(ko_.point) : Spots{}, first};
  capture_.restart(start);
  eyes_.restart(start);
}

ProofStatus LifeSolver::probe(Color first, Allowance& allowance, Goal goal) {
  begin(first);
  return (goal == Goal::capture ? capture_search_ : eyes_search_).run(0, allowance);
}

Solution LifeSolver::solve(Color first, Allowance& allowance) {
  begin(first);
  return solve_from_here(first, allowance);
}

Solution LifeSolver::solve_from_here(Color first, Allowance& allowance) {
  Solution solution{first, layout_.defender(), read_out(capture_search_, allowance)};
  const bool is_closed = region_.is_enclosed && layout_.is_exact();
  solution.is_proved = is_closed && solution.fate() != Fate::unknown;
  if (solution.fate() == Fate::alive) {
    if (solution.reading.caveats.stalemate) tell_seki_from_life(solution, allowance);
    // All that the region leaves out is taken to favour the attacker, except for the exits.
    const Caveats rests_on = solution.reading.caveats;
    solution.is_proved |= layout_.is_exact() && !rests_on.stalemate && !region_.leans_on_friends;
    solution.is_proved &= !rests_on.escape || is_closed;
  }
  return solution;
}

std::optional<Solution> LifeSolver::try_first(Color first, Point move, Allowance& allowance) {
  begin(first);
  std::vector<Branch> branches;
  capture_.list_branches(branches);
  const auto branch = std::ranges::find_if(branches, [&](const Branch& one) {
    return !one.move.is_pass() && one.spot.meets(layout_.spot(move));
  });
  if (!capture_.is_vacant(move) || branch == branches.end() || branch->retakes_ko) {
    return std::nullopt;
  }
  if (branch->move != move) {
    // What is known of this move is kept under the one that stands for it.
    std::optional<Solution> alike = try_first(first, branch->move, allowance);
    if (alike && alike->reading.success == Success::fails) {
      alike->reading.move = move;
      alike->reading.line = {move};
      return alike;
    }
    begin(first);
  }
  capture_.play(move);
  eyes_.play(move);
  Solution solution = solve_from_here(opponent(first), allowance);
  solution.first = first;
  solution.reading = preceded_by(move, solution.reading);
  return solution;
}

Solution LifeSolver::solve_after(const Variation& line, Allowance& allowance) {
  begin(line.front().color);
  for (const Move move : line) capture_.play(capture_.is_vacant(move.point) ? move.point : kPass);
  // As a root, where a leaf does not spare the attacker from finding its move.
  const Position reached = capture_.position();
  capture_.restart(reached);
  eyes_.restart(reached);
  return solve_from_here(reached.to_move, allowance);
}

// For a group that cannot be captured.
void LifeSolver::tell_seki_from_life(Solution& solution, Allowance& allowance) {
  const ProofStatus plain = eyes_search_.run(0, allowance);
  const bool defends = solution.first == solution.defender;
  const bool has_no_eyes = defends ? plain.numbers.is_lost() : plain.numbers.is_won();
  const Reading eyes =
      has_no_eyes || !plain.numbers.is_solved() ? Reading{} : read_out(eyes_search_, allowance);
  if (eyes.success == solution.reading.success) {
    solution.reading = eyes;
    solution.reading.caveats.stalemate = false;
    return;
  }
  // Two eyes that need a ko are no better than a seki that needs none.
  solution.is_seki = has_no_eyes || eyes.success != Success::unknown;
  solution.is_proved &= solution.is_seki;
  if (has_no_eyes && !defends) {
    solution.reading.move = plain.move;
    solution.reading.line = eyes_search_.main_line(0);
  }
}

Points covered_stones(const Game& game, Region region,
                      const std::function<bool(LifeSolver&)>& holds) {
  Points unread = region.group;
  if (game.board().chain(unread.front()).size() == unread.size()) return unread;
  Points covered;
  while (!unread.empty()) {
    region.group = game.board().chain(unread.front());
    std::erase_if(unread, [&](Point stone) { return contains(region.group, stone); });
    LifeSolver own{game, region};
    if (holds(own)) std::ranges::copy(region.group, std::back_inserter(covered));
  }
  return covered;
}

}  // namespace ponnuki
