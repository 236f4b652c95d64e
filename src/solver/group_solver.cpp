#include "solver/group_solver.hpp"

#include "solver/dispute.hpp"

namespace ponnuki {
namespace {

constexpr int kNodesOfGlance = 10'000;
constexpr int kNodesOfSearch = 155'000;
constexpr int kNodesOfAlternative = 100'000;
constexpr std::size_t kMostTrials = 2;
constexpr std::size_t kMostAlternatives = 6;

constexpr int kVisitsOfGroup = 1000;
constexpr int kVisitsOfAnswer = 100;
constexpr int kVisitsToTrust = 5;
constexpr std::size_t kLongestEstimatedLine = 7;  // Later moves have had a visit or two.

// Win rates of the local search, besides those of a dispute.
constexpr double kLikelyInDiagram = 0.4;
constexpr double kClearInDiagram = 0.6;
constexpr double kClearGap = 0.25;

double win_rate_of(Point move, std::span<const Candidate> candidates) {
  const auto found = std::ranges::find(candidates, move, &Candidate::move);
  return found == candidates.end() ? 0 : found->win_rate;
}

bool is_close(const Candidate& one, std::span<const Candidate> best) {
  return one.visits > 0 && one.win_rate > best.front().win_rate - kClearGap;
}

// A hane or a descent, as against a placement.
bool is_from_outside(const Board& board, const Region& region, Point move) {
  const auto is_wall = [&](Point near) {
    return board[near] == stone(opponent(region.defender)) && !region.inside[near];
  };
  return !move.is_pass() && (std::ranges::any_of(move.neighbours(), is_wall) ||
                             std::ranges::any_of(move.diagonals(), is_wall));
}

}  // namespace

GroupSolver::GroupSolver(const Game& game, const std::optional<Region>& region,
                         const Points& stones, const Points& group, Evaluator& evaluator,
                         Source source)
    : game_{game},
      defender_{color_of(game.board()[stones.front()])},
      source_{source},
      framed_{game, Frame{game, group}, stones, group, evaluator},
      whole_{game, Frame{game}, stones, group, evaluator} {
  if (region) reader_.emplace(game, *region);
}

Solution GroupSolver::solve(Color first, Allowance& allowance) {
  Solution solution{first, defender_};
  if (reader_) {
    Allowance little{allowance, std::min<std::int64_t>(kNodesOfGlance, allowance.left() / 4)};
    solution = reader_->solve(first, little);
    if (solution.is_proved && solution.reading.success == Success::fails) return solution;
  }
  const std::vector<Candidate> best = search(first, allowance);
  if (!reader_) return best.empty() ? solution : estimate(first, best.front());

  const std::int64_t for_dispute = source_ == Source::game ? allowance.left() / 8 : 0;
  Allowance for_reading{allowance, allowance.left() - for_dispute};
  if (solution.fate() == Fate::unknown) solution = read(first, best, for_reading);
  if (best.empty()) return solution;
  if (solution.fate() == Fate::unknown) return guess(solution, best, allowance);
  solution = most_natural(solution, best, for_reading);
  return is_overruled(solution, best, allowance) ? estimate(first, best.front()) : solution;
}

// A defence that lives even behind the frame's wall is safer than one that needs the open board.
std::vector<Candidate> GroupSolver::search(Color first, Allowance& allowance) {
  const auto candidates_of = [&](LocalSearch& local) {
    const std::int64_t left = allowance.left();
    Allowance share{allowance, reader_ ? std::min<std::int64_t>(kNodesOfSearch, left / 2) : left};
    std::optional<Analysis> analysis = local.analyse({}, first, kVisitsOfGroup, share);
    return analysis ? std::move(analysis->candidates) : std::vector<Candidate>{};
  };
  if (source_ == Source::game && first == defender_ && reader_ && !framed_.frame().is_whole()) {
    std::vector<Candidate> best = candidates_of(framed_);
    if (!best.empty() && best.front().win_rate > kSureWinRate) return best;
  }
  return candidates_of(local());
}

// The search's moves go first: one that works ends the reading, and one that fails had to be read.
Solution GroupSolver::read(Color first, Moves best, Allowance& allowance) {
  Solution known{first, defender_};
  for (const Candidate& candidate : best.first(std::min(best.size(), kMostTrials))) {
    if (!is_close(candidate, best)) continue;
    Allowance share{allowance, allowance.left() / 5};
    const std::optional<Solution> tried = reader_->try_first(first, candidate.move, share);
    if (!tried || tried->reading.success <= std::max(known.reading.success, Success::fails)) {
      continue;
    }
    if (tried->reading.success == Success::succeeds && !tried->is_seki) return *tried;
    known = *tried;
    known.is_proved = false;  // Another move may do better.
  }
  const Solution found = reader_->solve(first, allowance);
  return found.fate() == Fate::unknown && known.fate() != Fate::unknown ? known : found;
}

// Reading ends at the first move that works, which may only be a forcing one, or leave points
// behind, or work only because the region ends where it does.
Solution GroupSolver::most_natural(const Solution& found, Moves best, Allowance& allowance) {
  if (found.reading.success == Success::fails && !found.is_seki) return found;
  const Moves few = best.first(std::min(best.size(), kMostAlternatives));
  std::vector<Candidate> order{few.begin(), few.end()};
  // In a game, a kill from outside puts no stone at risk if the reading is wrong.
  if (source_ == Source::game && found.first != defender_) {
    std::ranges::stable_partition(order, [&](const Candidate& one) {
      return one.visits >= kVisitsToTrust && is_close(one, best) &&
             is_from_outside(game_.board(), reader_->region(), one.move);
    });
  }
  const bool is_in_doubt =
      !found.is_proved && found.reading.success == Success::succeeds &&
      best.front().win_rate >
          std::max(kEvenWinRate, win_rate_of(found.reading.move, best) + kClearGap);
  for (const Candidate& candidate : order) {
    if (candidate.move == found.reading.move) break;
    Allowance share{allowance, std::min<std::int64_t>(kNodesOfAlternative, allowance.left() / 2)};
    const std::optional<Solution> tried = reader_->try_first(found.first, candidate.move, share);
    if (tried && tried->confirms(found)) return *tried;
    if (is_in_doubt && !tried && candidate.move == best.front().move) {
      return estimate(found.first, candidate);
    }
  }
  return found;
}

// Reading that has not come to an end may still have refuted the search's favourite.
Solution GroupSolver::guess(const Solution& unfinished, Moves best, Allowance& allowance) {
  const Color first = unfinished.first;
  const Reading& reading = unfinished.reading;
  if (reading.likely) return {first, defender_, {*reading.likely, reading.move, {reading.move}}};
  Solution favourite = estimate(first, best.front());
  if (favourite.reading.success == Success::fails) return favourite;
  Allowance little{kNodesOfGlance / 10};  // A refutation is in the table, or there is none.
  const std::optional<Solution> tried = reader_->try_first(first, best.front().move, little);
  const bool is_refuted = tried && tried->reading.success == Success::fails;
  if (!is_refuted || is_overruled(*tried, best, allowance)) return favourite;
  return {first, defender_, {Success::succeeds, reading.move, {reading.move}}};
}

bool GroupSolver::is_overruled(const Solution& read, Moves best, Allowance& allowance) {
  if (read.is_proved) return false;
  const Color first = read.first;
  const Reading& reading = read.reading;
  const Candidate& favourite = best.front();
  if (source_ == Source::diagram) {
    if (reading.success == Success::fails) return favourite.win_rate > kClearInDiagram;
    // Getting out of the region says little, where the search sees no future for it.
    return reading.caveats.escape && favourite.win_rate > kLikelyInDiagram &&
           win_rate_of(reading.move, best) < kLikelyInDiagram;
  }
  Dispute dispute{game_, *reader_, whole_};
  if (reading.success == Success::fails) {
    return favourite.win_rate > kEvenWinRate &&
           dispute.search_prevails(first, {first, favourite.move}, allowance);
  }
  // The search has no ko threats, so it cannot dispute a ko.
  return reading.success == Success::succeeds && win_rate_of(reading.move, best) <= kEvenWinRate &&
         dispute.search_prevails(opponent(first), {first, reading.move}, allowance);
}

Solution GroupSolver::estimate(Color first, const Candidate& best) const {
  Points line = best.variation;
  line.resize(std::min(line.size(), kLongestEstimatedLine));
  const bool works = best.win_rate > (source_ == Source::game ? kEvenWinRate : kLikelyInDiagram);
  return {first, defender_, {works ? Success::succeeds : Success::fails, best.move, line}};
}

std::optional<Variation> GroupSolver::answer(const Variation& line, const Solution& claim,
                                             Allowance& allowance) {
  const Color side = opponent(line.back().color);
  std::optional<Solution> found;
  if (reader_ && reader_->region().inside[line.back().point]) {
    Allowance share{allowance, claim.is_proved ? allowance.left() : allowance.left() / 2};
    found = reader_->solve_after(line, share);
  }
  if (!claim.is_proved && !(found && found->bears_out(claim))) {
    const std::optional<Analysis> analysis =
        local().analyse(line, side, kVisitsOfAnswer, allowance);
    if (analysis && analysis->best().win_rate > kEvenWinRate) {
      found = estimate(side, analysis->best());
    }
  }
  if (!found || !found->bears_out(claim)) return std::nullopt;
  if (found->reading.move.is_pass()) return Variation{};
  const Variation answer = playable_line(played_on(game_, line), side, found->reading.line);
  return answer.empty() ? std::nullopt : std::optional{answer};
}

}  // namespace ponnuki
