#pragma once

#include <string_view>

#include "rules/point.hpp"
#include "rules/score.hpp"

namespace ponnuki {

// The constants of the tree search. `ponnuki-lab tune` tries others.
struct SearchParams {
  // Below the root, a node keeps this many of its likeliest moves.
  float most_children = 32;

  // A move starts from its parent's reward less the reduction, at the weight of this many visits.
  float parent_weight = 0.05F;
  float first_play_reduction = 0.25F;

  // The factor of PUCT.
  float exploration = 1.15F;

  // The reduction and the exploration are scaled by the spread of the latest rewards, so when the
  // result is no longer in doubt the margin takes over. This is their variance before any is seen.
  float first_variance = 0.005F;
  float least_spread = 0.02F;

  // Of the reward; the rest is the result.
  float margin_share = 0.25F;

  // Of the root's priors, handed to the favoured moves in equal parts.
  float favoured_share = 0.1F;

  // From 0 to 1: how much less an answer counts when the evaluator is less sure of it than usual.
  float trust = 0.55F;

  // How much more the later visits count, which have read deeper.
  float recency = 0.6F;

  // The best move is the one whose reward is highest after so many errors are taken off. At 0 it is
  // the most visited.
  float caution = 0.5F;

  // Up to so many visits keep to the task's view. Later ones gain more from seeing all.
  float visits_in_view = 48;

  bool operator==(const SearchParams&) const = default;
};

// One of them, by the name that users know.
struct SearchConstant {
  std::string_view name;
  float SearchParams::*member;
  double least;
  double most;
};

// Throws an InputError if there is none.
const SearchConstant& search_constant(std::string_view name);

// With the changes in a text such as "exploration=0.5,caution=0". Throws an InputError.
SearchParams with_changes(SearchParams params, std::string_view changes);

// What searches maximise, from 0 to 1: mostly the result, and partly the margin, which still tells
// moves apart when the game is decided.
float reward(const SearchParams& params, BoardSize size, float win_rate, Score lead);

}  // namespace ponnuki
