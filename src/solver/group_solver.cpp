#include "solver/group_solver.hpp"

namespace ponnuki {
namespace {

constexpr int kNodesOfSearch = 150'000;
constexpr int kNodesOfTrial = 80'000;
constexpr std::size_t kMostTrials = 3;

// Win rates of the local search. They lie below the truth, since a tree tries bad moves too.
constexpr double kLikely = 0.4;
constexpr double kClear = 0.6;
constexpr double kSure = 0.8;
constexpr double kClearGap = 0.15;

double win_rate_of(Point move, std::span<const Candidate> likely) {
  const auto found = std::ranges::find(likely, move, &Candidate::move);
  return found == likely.end() ? 0 : found->win_rate;
}

}  // namespace

GroupSolver::GroupSolver(const Game& game, const std::optional<Region>& region, const Points& group,
                         Evaluator& evaluator, Allowance& allowance)
    : defender_{color_of(game.board()[group.front()])}, local_{game, group, evaluator} {
  if (!region) return;
  prover_.emplace(
      game, *region,
      [this, &allowance](Color first, std::span<const Point> line, std::span<Branch> branches) {
        local_.advise(first, line, branches, allowance);
      });
}

Solution GroupSolver::solve(Color first, Allowance& allowance, Source source) {
  Solution solution{first, defender_};
  if (prover_) {
    // What is enclosed gets a proof or no answer, so it needs nothing kept for an estimate.
    const bool is_enclosed = prover_->region().is_enclosed;
    Allowance for_proof{allowance, is_enclosed ? allowance.left() : allowance.left() * 2 / 3};
    solution = prover_->solve(first, for_proof);
  }
  const Success success = solution.reading.success;
  const std::optional<double> bar = win_rate_to_overrule(solution, source);
  if (success == Success::fails && !bar) return solution;

  Allowance for_search{allowance, prover_ ? kNodesOfSearch : allowance.left() / 2};
  const std::vector<Candidate> likely = local_.likely_moves(first, for_search);
  if (likely.empty()) return solution;
  if (success == Success::unknown) return guess(solution, likely, allowance);
  if (success != Success::fails) return most_natural(solution, likely, allowance);
  return likely.front().win_rate > *bar ? estimate(first, likely.front(), Success::succeeds)
                                        : solution;
}

// The network is prone to take a dead shape for alive.
std::optional<double> GroupSolver::win_rate_to_overrule(const Solution& failure,
                                                        Source source) const {
  if (failure.is_proved) return std::nullopt;
  if (source == Source::diagram) return kClear;
  return failure.first == defender_ ? std::nullopt : std::optional{kSure};
}

Solution GroupSolver::estimate(Color first, const Candidate& best, Success success) const {
  return {first, defender_, {.success = success, .move = best.move, .line = best.variation}};
}

// One move may be proved where the whole position could not be.
Solution GroupSolver::guess(const Solution& open, std::span<const Candidate> likely,
                            Allowance& allowance) {
  if (prover_ && prover_->region().is_enclosed) return open;
  if (const std::optional<Success> success = open.reading.likely) {
    return estimate(open.first, {.move = open.reading.move}, *success);
  }
  const Candidate& best = likely.front();
  const Success success = best.win_rate > kLikely ? Success::succeeds : Success::fails;
  const std::optional<Solution> tried = try_first(open.first, best.move, allowance);
  if (tried && tried->reading.success > Success::fails) return *tried;
  const bool is_refuted =
      tried && tried->reading.success == Success::fails && best.win_rate < kClear;
  return estimate(open.first, is_refuted ? Candidate{.move = open.reading.move} : best, success);
}

// A proof ends at the first move that works, which may only be a forcing one, or leave points
// behind, or work only because the region ends where it does.
Solution GroupSolver::most_natural(const Solution& found, std::span<const Candidate> likely,
                                   Allowance& allowance) {
  const Reading& reading = found.reading;
  const Candidate& best = likely.front();
  const bool is_in_doubt = !found.is_proved && best.win_rate > kLikely &&
                           best.win_rate > win_rate_of(reading.move, likely) + kClearGap;
  const bool leans_on_border = reading.caveats.escape && reading.success != Success::succeeds;
  for (const Candidate& candidate : likely.first(std::min(likely.size(), kMostTrials))) {
    if (candidate.move == reading.move) break;
    const std::optional<Solution> tried = try_first(found.first, candidate.move, allowance);
    if (tried && tried->confirms(found)) return *tried;
    if (is_in_doubt && &candidate == &best && (!tried || leans_on_border)) {
      return estimate(found.first, best, Success::succeeds);
    }
  }
  return found;
}

std::optional<Solution> GroupSolver::try_first(Color first, Point move, Allowance& allowance) {
  Allowance little{allowance, kNodesOfTrial};
  return prover_ ? prover_->try_first(first, move, little) : std::nullopt;
}

}  // namespace ponnuki
