#include "coach/fights.hpp"

#include "coach/captures.hpp"
#include "rules/flood.hpp"

namespace ponnuki {
namespace {

using enum Finding::Kind;

// Reading finds many a capture that nobody would make, so the searches have to agree.
constexpr double kLeastOwnershipIfWon = 0.2;
constexpr double kMostOwnershipIfLost = 0.2;

constexpr int kMostLibertiesInRace = 7;
constexpr Score kLeastGround{4};

Manner manner_of_life(const Answer& answer) {
  if (answer.success == Success::ko || answer.success == Success::ko_with_threat) return Manner::ko;
  return answer.is_seki ? Manner::seki : Manner::plain;
}

const Stake* stake_with(const std::vector<Stake>& stakes, Point stone) {
  const auto found = std::ranges::find_if(
      stakes, [&](const Stake& stake) { return contains(stake.stones, stone); });
  return found == stakes.end() ? nullptr : &*found;
}

// Stones in atari are captured rather than cut, and those that the search's line joins are neither.
bool is_true_cut(const Board& board, const Trial& trial, const Comparison& comparison) {
  const Point one = trial.stones.front();
  const Point other = trial.others.front();
  if (std::min(liberty_count(board, one), liberty_count(board, other)) < 2) return false;
  const bool is_own = board[one] == stone(comparison.mover());
  const Board end = at_end_of((is_own ? comparison.played : comparison.better).line, board);
  return end[one] != board[one] || !contains(end.chain(one), other);
}

// Such a race lasts longer than its liberties tell, and than likely moves can be trusted.
bool is_about_big_eye(const Board& board, const Points& stones, Point one, Point other) {
  return std::ranges::any_of(Points{one, other}, [&](Point move) {
    if (move.is_pass() || board[move] != Cell::empty) return false;
    const Points space = board.chain(move);
    return space.size() >= kLeastArea && board.surrounder(space).has_value() &&
           overlap(space, board.liberties(stones));
  });
}

// Then the better move only puts off their fate.
bool outweigh_loss(const Points& stones, const Comparison& comparison) {
  return worth_of(stones) > comparison.loss + comparison.loss;
}

bool is_borne_out(const Board& board, const Trial& trial, const Comparison& comparison) {
  if (!trial.tells_moves_apart()) return false;
  if (trial.question == Question::connection) return is_true_cut(board, trial, comparison);
  const Color mover = comparison.mover();
  const Variation& punishment = trial.after_played.line;
  // A local search that plays away from the stones has not found what decides their fate.
  if (trial.question == Question::life && !trial.after_played.is_proved && punishment.size() > 1 &&
      !is_within(kReachOfMove, punishment[1].point, trial.stones)) {
    return false;
  }
  if (trial.question == Question::capture && outweigh_loss(trial.stones, comparison)) return false;
  const bool is_ko = manner_of_life(trial.after_better) == Manner::ko;
  return (is_ko || comparison.better.ownership.mean(mover, trial.stones) > kLeastOwnershipIfWon) &&
         (trial.after_played.success != Success::succeeds ||
          comparison.played.ownership.mean(mover, trial.stones) < kMostOwnershipIfLost);
}

// Then its own liberties are not all that count.
bool can_join_others(const Points& chain, const Board& board) {
  const auto is_other_friend = [&](Point near) {
    return board[near] == board[chain.front()] && !contains(chain, near);
  };
  return !adjacent(board.liberties(chain), is_other_friend).empty();
}

bool is_read_too(const Points& rival, const Proofs& proofs) {
  return std::ranges::any_of(proofs.trials, [&](const Trial& trial) {
    return trial.question != Question::connection && contains(rival, trial.stones.front()) &&
           trial.tells_moves_apart();
  });
}

// Whichever of two neighbouring chains is captured saves the other.
void note_race(Finding& found, const Board& board, const Comparison& comparison,
               const Proofs& proofs) {
  const auto is_racing = [&](const Points& chain) {
    const Color mover = comparison.mover();
    return chain.size() > 1 && liberty_count(board, chain.front()) <= kMostLibertiesInRace &&
           comparison.better.ownership.mean(mover, chain) > kLeastOwnershipIfWon &&
           comparison.played.ownership.mean(mover, chain) < -kLeastOwnershipIfWon;
  };
  const bool is_plain =
      found.better_manner == Manner::plain && found.punishment_manner == Manner::plain;
  if (!is_plain || !is_stone(board[found.stones.front()]) || found.kind == self_atari) return;
  const Points chain = in_reading_order(board.chain(found.stones.front()));
  if (!is_racing(chain)) return;
  Points rival;
  const Cell enemy = stone(opponent(found.color));
  for (const Point near : adjacent(chain, [&](Point point) { return board[point] == enemy; })) {
    const Points other = board.chain(near);
    if (other.size() > rival.size() && is_racing(other)) rival = in_reading_order(other);
  }
  if (rival.empty() || can_join_others(chain, board) || can_join_others(rival, board) ||
      (found.certainty != Certainty::estimated && !is_read_too(rival, proofs))) {
    return;
  }
  Points liberties = board.liberties(chain);
  std::ranges::copy(board.liberties(rival), std::back_inserter(liberties));
  const Point reply = found.punishment.size() > 1 ? found.reply() : comparison.played.reply();
  if (!is_within(1, reply, liberties)) return;
  const int own = liberty_count(board, chain.front());
  const int theirs = liberty_count(board, rival.front());
  // The count has to tell the story: the better move takes a liberty, and so keeps the mover ahead.
  const bool is_own = found.color == comparison.mover();
  const int lead = is_own ? own - theirs : theirs - own;
  const bool takes_liberty =
      contains(board.liberties(is_own ? rival : chain), comparison.better.move());
  if (std::min(own, theirs) < 2 || lead < 0 || lead > 1 || !takes_liberty) return;
  for (const Points& side : {chain, rival}) {
    if (is_about_big_eye(board, side, comparison.better.move(), reply)) return;
  }
  found.kind = loses_race;
  found.stones = chain;
  found.others = rival;
  found.count = own;
  found.others_count = theirs;
}

// By the searches alone. Reading that proves nothing yields to them only where they are sure.
std::optional<Finding> estimated_fight(const Board& board, const Comparison& comparison,
                                       const std::vector<Stake>& stakes, const Proofs& proofs) {
  constexpr double kSureSwing = 1.4;
  for (const Stake& stake : stakes) {
    const auto is_read = [&](const Trial& trial) {
      return trial.question == Question::life && contains(stake.stones, trial.stones.front()) &&
             trial.after_better.is_known() && trial.after_played.is_known();
    };
    const bool is_doubted =
        stake.swing() < kSureSwing && std::ranges::any_of(proofs.trials, is_read);
    const bool is_own = stake.color == comparison.mover();
    if (!stake.changes_hands() || is_doubted || is_refuted(stake, proofs) ||
        outweigh_loss(stake.stones, comparison) ||
        !is_within(kReachOfMove, comparison.better.move(), stake.stones) ||
        !is_within(kReachOfMove, comparison.played.reply(), stake.stones)) {
      continue;
    }
    const bool is_caught =
        stake.chains.size() == 1 && liberty_count(board, stake.stones.front()) <= 2;
    const auto fails_anyway = [&](const Trial& trial) {
      return trial.question == Question::capture && trial.stones == stake.chains.front() &&
             trial.after_better.success == Success::succeeds;
    };
    if (!is_caught && stake.stones.size() < kLeastGroup) continue;
    // The line that is shown has to back the words.
    const Board kept = at_end_of((is_own ? comparison.better : comparison.played).line, board);
    if (kept[stake.stones.front()] != stone(stake.color)) continue;
    if ((is_own || is_caught) && std::ranges::any_of(proofs.trials, fails_anyway)) continue;
    const Finding::Kind kind =
        is_caught ? (is_own ? allows_capture : misses_capture) : (is_own ? lets_die : misses_kill);
    return Finding{kind, Certainty::estimated, stake.stones, stake.color};
  }
  return std::nullopt;
}

// The largest other group whose fate goes with the fight.
std::optional<Finding> consequence(const Finding& fight, const std::vector<Stake>& stakes,
                                   const Proofs& proofs) {
  for (const Stake& stake : stakes) {
    const bool is_decided = stake.changes_hands() && !is_refuted(stake, proofs);
    Points more = stake.stones;
    std::erase_if(more, [&](Point stone) {
      return !(fight.is_about_a_cut() && is_decided) &&
             (contains(fight.stones, stone) || contains(fight.others, stone));
    });
    const std::size_t least =
        fight.is_about_a_cut() ? 2 : std::max(kLeastGroup, fight.stones.size());
    if (more.size() >= least && stake.is_endangered() && !is_refuted(stake, proofs)) {
      return Finding{is_decided ? costs_stones : weakens_stones, Certainty::estimated, more,
                     stake.color};
    }
  }
  return std::nullopt;
}

// Where the stones themselves do not account for the loss.
std::optional<Finding> lost_ground(const Finding& fight, const Board& board,
                                   const Comparison& comparison) {
  const Score worth = worth_of(fight.stones);
  if (fight.is_about_a_cut() || comparison.is_explained_by(worth)) return std::nullopt;
  const Points ground = comparison.ground_at_stake(fight.stones, board);
  if (ground.empty()) return std::nullopt;
  const Score gain = std::min(comparison.gain_at(ground), comparison.loss - worth);
  if (gain < kLeastGround || !comparison.is_explained_by(worth + gain)) return std::nullopt;
  return Finding{.kind = costs_ground, .area = ground, .count = static_cast<int>(gain.points())};
}

// A proof first, then the most stones. A cut is named before a death that is only estimated.
const Trial* most_telling(const Board& board, const Comparison& comparison,
                          const std::vector<Stake>& stakes, const Proofs& proofs) {
  const auto merit = [&](const Trial& trial) {
    const bool hides_a_ko =
        trial.question != Question::life &&
        (starts_ko(board, trial.after_better.line) || starts_ko(board, trial.after_played.line));
    if (hides_a_ko || !is_borne_out(board, trial, comparison)) return 0.0;
    if (trial.question == Question::connection) return 1.0;
    const Stake* stake = stake_with(stakes, trial.stones.front());
    const auto stones = static_cast<double>(trial.stones.size());
    if (trial.question == Question::capture) return 1 + stones;
    if (trial.after_better.is_proved && trial.after_played.is_proved) return 2 + stones;
    return stake != nullptr && stake->changes_hands() ? 0.5 : 0;
  };
  const auto best = std::ranges::max_element(proofs.trials, {}, merit);
  return best != proofs.trials.end() && merit(*best) > 0 ? &*best : nullptr;
}

}  // namespace

Finding finding_of(const Board& board, const Trial& trial) {
  const Move played = trial.after_played.line.front();
  Finding found{.certainty = Certainty::read,
                .stones = trial.stones,
                .color = color_of(board[trial.stones.front()]),
                .others = trial.others,
                .better = trial.after_better.line,
                .punishment = trial.after_played.line};
  const bool is_own = found.color == played.color;
  if (trial.question == Question::capture) {
    describe_capture(found, board);
    if (is_about_big_eye(board, trial.stones, found.advice(), found.reply())) {
      found.certainty = Certainty::estimated;
    }
  } else if (trial.question == Question::connection) {
    found.kind = is_own ? allows_cut : misses_cut;
  } else {
    found.kind =
        !is_own ? misses_kill : (is_in_eye(board, played, trial.stones) ? fills_eye : lets_die);
    found.certainty = trial.after_better.is_proved && trial.after_played.is_proved
                          ? Certainty::proved
                          : Certainty::estimated;
    found.better_manner = manner_of_life(trial.after_better);
    found.punishment_manner = manner_of_life(trial.after_played);
  }
  return found;
}

bool is_refuted(const Stake& stake, const Proofs& proofs) {
  return std::ranges::any_of(proofs.trials, [&](const Trial& trial) {
    return trial.question == Question::life && contains(stake.stones, trial.stones.front()) &&
           trial.after_better.is_proved && trial.after_played.is_proved &&
           trial.after_played.success <= trial.after_better.success;
  });
}

std::vector<Finding> lost_fight(const Board& board, const Comparison& comparison,
                                const std::vector<Stake>& stakes, const Proofs& proofs) {
  std::optional<Finding> fight;
  if (const Trial* trial = most_telling(board, comparison, stakes, proofs)) {
    fight = finding_of(board, *trial);
    if (fight->certainty == Certainty::estimated) {
      fight->stones = stake_with(stakes, trial->stones.front())->stones;
    }
  } else {
    fight = estimated_fight(board, comparison, stakes, proofs);
  }
  const std::optional<Finding> atari = unanswered_atari(board, comparison);
  if (atari && (!fight || fight->is_about_a_cut() || fight->stones.size() < atari->stones.size())) {
    fight = atari;
  }
  if (!fight) return {};
  if (fight->others.empty()) note_race(*fight, board, comparison, proofs);
  std::optional<Finding> more = consequence(*fight, stakes, proofs);
  if (!more) more = lost_ground(*fight, board, comparison);
  return more ? std::vector{*fight, *more} : std::vector{*fight};
}

}  // namespace ponnuki
