#pragma once

#include <array>
#include <string>

#include "evaluation/human_policy.hpp"

namespace ponnuki {

// A bell curve over the ranks, in steps above 30 kyu.
struct RankEstimate {
  double mean;
  double deviation;

  Rank rank() const;
  // The true rank lies between these four times in five.
  Rank lowest() const;
  Rank highest() const;
};

// How likely a person of each rank is to have played some moves.
struct RankEvidence {
  RankEvidence() = default;

  // Of one side's moves in a game, from this move number on.
  RankEvidence(Game game, Color color, HumanPolicy& people, int first_move = 0);

  RankEvidence& operator+=(const RankEvidence& other);

  // None if the moves are too few to tell.
  std::optional<RankEstimate> estimate() const;

  bool operator==(const RankEvidence&) const = default;

  // At the ranks that the network has learned apart, up to 6 dan.
  static constexpr int kRanks = Network::kRankKnots - 1;
  std::array<double, kRanks> log_likelihoods{};
  int moves = 0;
};

// "12k (16k to 8k)", or "unknown" and why.
std::string to_string(const std::optional<RankEstimate>& estimate);

}  // namespace ponnuki
