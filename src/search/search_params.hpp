#pragma once

#include <string_view>

#include "rules/point.hpp"
#include "rules/score.hpp"

namespace ponnuki {

// The constants of the tree search. These defaults suit playouts.
struct SearchParams {
  // A leaf gets its children at this many visits, and at most this many of them.
  float visits_to_expand = 8;
  float most_children = 48;

  // Progressive widening: children open up in the order of their priors, this many times the cube
  // root of their parent's visits.
  float width = 1.6F;

  // RAVE never counts for more than this many visits. A move's weight in it fades with its delay,
  // to nothing after this share of the playout.
  float rave_limit = 500;
  float rave_horizon = 0.75F;

  // A move starts from its parent's reward less the reduction, at the weight of this many visits.
  float parent_weight = 3;
  float first_play_reduction = 0;

  // Two bonuses for the prior: one grows with the parent's visits, as in PUCT, and one only fades.
  float exploration = 0.33F;
  float prior_bias = 0.5F;

  // The reduction and the bonuses are scaled by the spread of the latest rewards, so when the
  // result is no longer in doubt the margin takes over. This is their variance before any is seen.
  float first_variance = 0.15F;
  float least_spread = 0.005F;

  // Of the reward; the rest is the result.
  float margin_share = 0.3F;

  // Of the root's priors, handed to the favoured moves in equal parts.
  float favoured_share = 0.5F;

  // From 0 to 1: how much less an answer counts when the evaluator is less sure of it than usual.
  float trust = 0;

  // How much more the later visits count, which have read deeper.
  float recency = 0;

  // The best move is the one whose reward is highest after so many errors are taken off. At 0 it is
  // the most visited.
  float caution = 0;

  bool operator==(const SearchParams&) const = default;
};

// A network's answer is worth more than a playout, varies less, and brings its policy along.
inline constexpr SearchParams kNetworkParams{.visits_to_expand = 0,
                                             .most_children = 32,
                                             .width = 30,
                                             .parent_weight = 0.05F,
                                             .first_play_reduction = 0.25F,
                                             .exploration = 1.15F,
                                             .prior_bias = 0,
                                             .first_variance = 0.005F,
                                             .least_spread = 0.02F,
                                             .margin_share = 0.25F,
                                             .favoured_share = 0.1F,
                                             .trust = 0.55F,
                                             .recency = 0.6F,
                                             .caution = 0.5F};

// One of them, by the name that users know.
struct SearchConstant {
  std::string_view name;
  float SearchParams::*member;
  double least;
  double most;
};

// Throws an InputError if there is none.
const SearchConstant& search_constant(std::string_view name);

// With the changes in a text such as "exploration=0.5,width=2". Throws an InputError.
SearchParams with_changes(SearchParams params, std::string_view changes);

// What searches maximise, from 0 to 1: mostly the result, and partly the margin, which still tells
// moves apart when the game is decided.
float reward(const SearchParams& params, BoardSize size, float win_rate, Score lead);

}  // namespace ponnuki
