#include "solver/proof_search.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/random.hpp"
#include "network/exponential.hpp"

namespace ponnuki {
namespace {

constexpr std::uint32_t kInfinite = ProofNumbers::kInfinite;
constexpr std::size_t kMostDepth = 200;
constexpr float kFaithInMerit = 0.8F;

// Positions that took this much work are worth the adviser's time.
constexpr int kWorkForAdvice = 5000;

// A visit takes about as long as ten of its branches do. A node is a visit with ten branches.
constexpr std::size_t kEffortOfVisit = 10;
constexpr std::size_t kEffortOfNode = 20;

// Proof numbers start as surprises, which add up as chances multiply. This is close to minus the
// logarithm of the chance with these log odds, but never takes anything for certain.
float surprise(float log_odds) { return (std::sqrt(log_odds * log_odds + 1) - log_odds) / 2; }

std::uint32_t in_units(float surprise) { return 2 + static_cast<std::uint32_t>(256 * surprise); }

std::uint32_t finite(std::uint64_t number) {
  return static_cast<std::uint32_t>(std::min<std::uint64_t>(number, kInfinite - 1));
}

int threats_after(int threats, const Branch& branch) {
  return (branch.retakes_ko ? 1 : 0) - threats;
}

std::uint64_t extended(std::uint64_t line_key, std::uint64_t key) {
  return scramble(line_key + key);
}

}  // namespace

ProofSearch::ProofSearch(Fight& fight, Adviser adviser)
    : fight_{fight}, adviser_{std::move(adviser)} {}

ProofStatus ProofSearch::run(int threats, Allowance& allowance) {
  allowance_ = &allowance;
  return visit(fight_.key(), threats, {kInfinite, kInfinite});
}

Points ProofSearch::main_line(int threats) {
  Points line;
  std::vector<std::uint64_t> seen;
  while (!fight_.leaf() && std::ranges::count(seen, fight_.key()) == 0) {
    seen.push_back(fight_.key());
    const ProofStatus* status = table_.find(fight_.key(), threats);
    if (status == nullptr || !status->numbers.is_solved()) break;
    branches_.clear();
    fight_.list_branches(branches_);
    const auto branch = std::ranges::find(branches_, status->move, &Branch::move);
    if (branch == branches_.end()) break;
    threats = threats_after(threats, *branch);
    line.push_back(branch->move);
    fight_.play(branch->move);
  }
  const std::optional<Leaf> end = fight_.leaf();
  const bool ends_with_loser = end && end->winner == fight_.to_move() && line.size() > 1;
  for (std::size_t played = 0; played < line.size(); ++played) fight_.undo();
  if (ends_with_loser) line.pop_back();
  return line;
}

// Searches until one of the position's numbers reaches its limit.
ProofStatus ProofSearch::visit(std::uint64_t key, int threats, ProofNumbers limits) {
  const std::int64_t nodes_before = allowance_->left();
  charge(kEffortOfVisit);
  const std::size_t depth = line_.size();
  if (frames_.size() == depth) frames_.emplace_back();
  Frame& frame = frames_[depth];
  frame.key = key;
  frame.threats = threats;
  frame.line_key = extended(depth == 0 ? scramble(threats) : frames_[depth - 1].line_key, key);

  const ProofStatus* known = table_.find(key, threats);
  const int earlier_work = known != nullptr ? known->work : 0;
  const bool has_twin = known != nullptr && known->has_twin;
  ProofStatus status;
  if (const std::optional<Leaf> leaf =
          known != nullptr && depth > 0 ? std::nullopt : fight_.leaf()) {
    status = {.numbers = leaf->winner == fight_.to_move() ? kWon : kLost,
              .zone = leaf->zone,
              .caveats = leaf->caveats};
  } else if (depth == kMostDepth) {
    return {.numbers = {kInfinite - 1, kInfinite - 1}};
  } else {
    expand(frame, earlier_work);
    for (status = sum_up(frame); status.numbers.win < limits.win &&
                                 status.numbers.loss < limits.loss && !allowance_->is_spent();
         status = sum_up(frame)) {
      descend(frame, status, limits);
    }
  }
  status.work = static_cast<std::uint16_t>(
      std::min<std::int64_t>(earlier_work + 1 + nodes_before - allowance_->left(),
                             std::numeric_limits<std::uint16_t>::max()));
  status.threats = static_cast<std::int8_t>(threats);
  status.has_twin = has_twin;
  remember(frame, status);
  return status;
}

void ProofSearch::charge(std::size_t effort) {
  unpaid_effort_ += effort;
  allowance_->spend(static_cast<std::int64_t>(unpaid_effort_ / kEffortOfNode));
  unpaid_effort_ %= kEffortOfNode;
}

void ProofSearch::expand(Frame& frame, int work) {
  branches_.clear();
  const float prospect = fight_.list_branches(branches_);
  for (const Branch& branch : branches_) table_.prefetch(branch.key);
  charge(branches_.size());
  if (adviser_ && (line_.empty() || work >= kWorkForAdvice)) take_advice(frame.key);

  float best_merit = -HUGE_VALF;
  for (const Branch& branch : branches_) best_merit = std::max(best_merit, branch.merit);
  const auto weight = [&](const Branch& branch) {
    return exponential(kFaithInMerit / 2 * (branch.merit - best_merit));
  };
  float total = 0;
  for (const Branch& branch : branches_) total += weight(branch);

  // A move wins the harder the less its merit, and the moves share the work of a loss by theirs.
  const float to_win = surprise(prospect);
  const float to_lose = surprise(-prospect) / total;
  frame.children.clear();
  frame.banned = {};
  for (const Branch& branch : branches_) {
    if (branch.retakes_ko && frame.threats <= 0) {
      frame.banned = branch.spot;
      continue;
    }
    const ProofNumbers guess{in_units(to_lose * weight(branch)),
                             in_units(to_win + kFaithInMerit * (best_merit - branch.merit))};
    frame.children.push_back({branch, recall(frame, branch).value_or(ProofStatus{guess})});
  }
}

void ProofSearch::take_advice(std::uint64_t key) {
  const auto [entry, is_new] = advice_.try_emplace(key);
  std::vector<float>& merits = entry->second;
  if (is_new) {
    adviser_(line_, branches_);
    for (const Branch& branch : branches_) merits.push_back(branch.merit);
  }
  for (std::size_t i = 0; i < merits.size(); ++i) branches_[i].merit = merits[i];
}

std::optional<ProofStatus> ProofSearch::recall(const Frame& frame, const Branch& branch) const {
  const int threats = threats_after(frame.threats, branch);
  for (auto depth = std::ssize(line_) - 1; depth >= 0; depth -= 2) {
    if (frames_[depth].key != branch.key || frames_[depth].threats != threats) continue;
    return ProofStatus{.numbers = fight_.to_move() == fight_.prover() ? kWon : kLost,
                       .zone = Spots::everything(),
                       .caveats = {.stalemate = true},
                       .cycle = static_cast<std::uint8_t>(depth)};
  }
  if (const ProofStatus* known = table_.find(branch.key, threats)) {
    const ProofStatus* twin =
        known->has_twin ? table_.find(extended(frame.line_key, branch.key), threats) : nullptr;
    return twin != nullptr && !known->numbers.is_solved() ? *twin : *known;
  }
  return std::nullopt;
}

Spots ProofSearch::zone_before(const Child& child) const {
  Spots zone = child.status.zone;
  if (!child.branch.move.is_pass() && child.branch.spot.meets(zone)) zone |= child.branch.spot;
  return child.branch.captured.meets(zone) ? fight_.before_capture(child.branch, zone) : zone;
}

// The position's status from its children's. It also marks the children that still matter.
ProofStatus ProofSearch::sum_up(Frame& frame) const {
  const auto is_null_move = [](const Child& child) {
    const Branch& branch = child.branch;
    return !branch.retakes_ko &&
           (branch.move.is_pass() || !(branch.spot | branch.captured).meets(child.status.zone));
  };

  // A move that changed nothing of what refuted it stands for all that change nothing of it.
  Spots must_play = Spots::everything();
  bool has_null_move = false;
  ProofStatus lost{.numbers = kLost};
  const auto count_in = [&](const Child& child) {
    lost.zone |= zone_before(child);
    lost.caveats.add(child.status.caveats);
    lost.cycle = std::min(lost.cycle, child.status.cycle);
  };
  for (const Child& child : frame.children) {
    if (child.status.numbers.is_lost()) {
      ProofStatus won = child.status;
      won.numbers = kWon;
      won.zone = zone_before(child);
      won.move = child.branch.move;
      won.caveats.ko |= child.branch.retakes_ko;
      return won;
    }
    if (!child.status.numbers.is_won() || !is_null_move(child)) continue;
    if (has_null_move && must_play.is_within(child.status.zone)) continue;
    must_play &= child.status.zone;
    has_null_move = true;
    count_in(child);
  }

  ProofStatus open{.numbers = {kInfinite, 0}};
  Spots untried;
  std::uint64_t total = 0;
  for (Child& child : frame.children) {
    const auto& [branch, status, is_live] = child;
    const bool matters = branch.move.is_pass() ? !has_null_move : branch.spot.meets(must_play);
    child.is_live = matters && !status.numbers.is_won();
    if (child.is_live) {
      untried |= branch.spot;
      total += status.numbers.win;
      if (status.numbers.loss < open.numbers.win) open.move = branch.move;
      open.numbers.win = std::min(open.numbers.win, status.numbers.loss);
    } else if (matters) {
      count_in(child);
      if (status.work >= lost.work && !branch.move.is_pass()) {
        lost.work = status.work;
        lost.move = branch.move;
      }
    }
  }
  open.numbers.loss = finite(total);

  // The prover has also lost once every move within the zone has: the others can be ignored.
  if (untried.any() && (lost.zone.none() || untried.meets(lost.zone))) return open;
  if (lost.zone.none()) lost.zone = Spots::everything();
  lost.zone = fight_.with_illegal_moves(lost.zone, must_play);
  if (untried.meets(lost.zone)) return open;
  lost.caveats.stalemate |= !has_null_move;
  lost.caveats.ko |= frame.banned.meets(lost.zone & must_play);
  return lost;
}

// Into the most promising child, until another has become clearly more so.
void ProofSearch::descend(Frame& frame, const ProofStatus& sum, ProofNumbers limits) {
  Child* best = nullptr;
  std::uint32_t second = kInfinite;
  for (Child& child : frame.children) {
    if (!child.is_live) continue;
    if (child.branch.move == sum.move) {
      best = &child;
    } else {
      second = std::min(second, child.status.numbers.loss);
    }
  }
  const ProofNumbers inner{
      finite(std::uint64_t{limits.loss} - sum.numbers.loss + best->status.numbers.win),
      std::min(limits.win, finite(std::uint64_t{second} * 3 / 2 + 1))};
  const Point move = best->branch.move;
  fight_.play(move);
  line_.push_back(move);
  best->status = visit(best->branch.key, threats_after(frame.threats, best->branch), inner);
  line_.pop_back();
  fight_.undo();
}

// A result that needs a return to an earlier position holds for this line alone (Kishimoto and
// Müller's twin entries). Other lines are only told to look there first.
void ProofSearch::remember(const Frame& frame, ProofStatus& status) {
  if (status.cycle >= line_.size()) status.cycle = ProofStatus::kNoCycle;
  if (status.cycle == ProofStatus::kNoCycle) return table_.store(frame.key, status);
  table_.store(frame.line_key, status);
  ProofStatus hint = status;
  hint.numbers = status.numbers.is_won() ? ProofNumbers{1, 64} : ProofNumbers{64, 1};
  hint.cycle = ProofStatus::kNoCycle;
  hint.has_twin = true;
  table_.store(frame.key, hint);
}

}  // namespace ponnuki
