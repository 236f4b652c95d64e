#include "coach/findings.hpp"

#include "coach/captures.hpp"
#include "coach/fights.hpp"
#include "coach/measures.hpp"

namespace ponnuki {
namespace {

using enum Finding::Kind;

std::optional<Finding> waste(const Board& board, const Comparison& comparison,
                             const Proofs& proofs) {
  const std::optional<Points> stones = idle_stones(board, comparison);
  if (!stones || is_within(1, comparison.better.move(), *stones)) return std::nullopt;
  const Color color = color_of(board[stones->front()]);
  const bool is_dead = comparison.passed->ownership.mean(color, *stones) < 0;
  const bool is_lost = is_dead && color == comparison.mover();
  Finding found{is_lost ? adds_to_dead_stones : (is_dead ? takes_dead_stones : defends_safe_stones),
                Certainty::estimated, *stones, color};
  // That stones are lost after a pass does not show that the move could not save them.
  if (is_lost || !proofs.idle_stones || !proofs.idle_stones->is_known()) return found;
  const Answer& answer = *proofs.idle_stones;
  if (answer.success != Success::fails) {
    return answer.is_proved || !is_dead ? std::nullopt : std::optional{found};
  }
  if (answer.is_proved) found.certainty = Certainty::proved;
  return found;
}

std::optional<Finding> fault_of_move(const Board& board, const Comparison& comparison,
                                     const Proofs& proofs) {
  std::optional<Finding> lost = lost_move(board, comparison, proofs);
  if (lost && lost->kind == runs_ladder) return lost;
  if (std::optional<Finding> wasted = waste(board, comparison, proofs)) return wasted;
  return lost ? lost : crawl(board, comparison);
}

// Reading goes on to the bitter end, which makes a capture plain and a cut obscure.
Variation line_to_show(const Finding& found, Variation read, Variation searched) {
  constexpr std::size_t kLongestLine = 13;
  if (searched.size() == 3 && found.kind != loses_sente &&
      !is_within(kReachOfMove, searched[2].point, {searched[1].point})) {
    searched.pop_back();
  }
  if (read.empty()) return searched;
  const bool is_ladder =
      found.better_manner == Manner::ladder || found.punishment_manner == Manner::ladder;
  if (is_ladder) return read;
  if (found.is_about_a_cut() && searched.size() > 1 &&
      (read.size() == 1 || read[1] == searched[1])) {
    read = searched;
  }
  read.resize(std::min(read.size(), kLongestLine));
  return read;
}

}  // namespace

std::vector<Finding> findings_of(const Board& board, const Comparison& comparison,
                                 const Proofs& proofs) {
  const std::vector<Stake> stakes = stakes_of(board, comparison);
  std::optional<Finding> fault = fault_of_move(board, comparison, proofs);
  std::vector<Finding> found = lost_fight(board, comparison, stakes, proofs);
  if (fault && !found.empty()) {
    // The fight says more, and the stones that it is about were not settled after all.
    const Finding& fight = found.front();
    const bool is_in_fight = is_within(1, comparison.played.move(), fight.stones) ||
                             overlap(fault->stones, fight.stones) ||
                             overlap(fault->stones, fight.others);
    if (is_in_fight && fault->kind == runs_ladder && overlap(fault->stones, fight.stones)) {
      found.clear();
    } else if (fault->kind != runs_ladder &&
               (is_in_fight || fault->certainty == Certainty::read || fault->kind == crawls)) {
      fault.reset();
    }
  }
  if (found.empty()) found = measured_faults(board, comparison, stakes, proofs);
  if (fault) found.insert(found.begin(), *fault);
  if (found.empty()) found.emplace_back();
  // Sizes add little to a long reason, or to a move that is not very small.
  const Finding& last = found.back();
  if (last.kind == small_move && found.size() > (last.has_sizes_far_apart() ? 2U : 1U)) {
    found.pop_back();
  }

  for (Finding& one : found) {
    one.better = line_to_show(one, one.better, comparison.better.line);
    one.better_shape = shape_of(board, one.better.front());
    one.punishment = line_to_show(one, one.punishment, comparison.played.line);
  }
  return found;
}

}  // namespace ponnuki
