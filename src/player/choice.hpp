#pragma once

#include "base/names.hpp"
#include "player/ending.hpp"
#include "player/strength.hpp"
#include "search/search.hpp"

namespace ponnuki {

enum class Reason {
  best,     // The search's first choice.
  sampled,  // Drawn by a gentle level.
  natural,  // The search's first choice lay in settled ground, and gained nothing.
  gainful,  // It lies in settled ground, but gains more than its error.
  counted,  // The opponent has passed, and the count is won.
  filling,  // Under stone scoring, a point of our own territory.
  only_move,
};

inline constexpr Names<Reason, 7> kReasonNames{"best",    "sampled", "natural",  "gainful",
                                               "counted", "filling", "only move"};

struct Choice {
  Candidate candidate;
  Reason reason;
};

// The move to play, from the analysis and, near the end of the game, what the judgement adds. Every
// natural move of the ending must be among the candidates. Only sampling uses the seed.
Choice choose(const Analysis& analysis, const std::optional<Ending>& ending,
              const Sampling& sampling = {}, std::uint64_t seed = 0);

enum class Outlook { playable, may_be_hopeless, hopeless };

// Whether to resign, judging by the best move. A win rate below `resign_below` is hopeless.
Outlook outlook(const Game& game, const Analysis& analysis, const Strength& strength,
                double resign_below);

}  // namespace ponnuki
