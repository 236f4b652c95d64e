#pragma once

#include "base/names.hpp"
#include "base/random.hpp"
#include "player/ending.hpp"
#include "player/strength.hpp"
#include "search/analyser.hpp"

namespace ponnuki {

enum class Reason {
  best,      // The search's first choice.
  imitated,  // Drawn from the human policy.
  natural,   // The search's first choice lay in settled ground, and gained nothing.
  gainful,   // It lies in settled ground, but gains more than its error.
  proved,    // Reading shows that it wins a fight which the search has misread.
  counted,   // The opponent has passed, and the count is won.
  filling,   // Under stone scoring, a point of our own territory.
  only_move,
};

inline constexpr Names<Reason, 8> kReasonNames{"best",   "imitated", "natural", "gainful",
                                               "proved", "counted",  "filling", "only move"};

struct Choice {
  Candidate candidate;
  Reason reason;
};

// The move to play, from the analysis and, near the end of the game, what the judgement adds. Every
// natural move of the ending must be among the candidates.
Choice choose(const Analysis& analysis, const std::optional<Ending>& ending);

// Whether a move is at most three lines from the last one.
inline bool is_nearby(Point move, Point last) {
  return !last.is_pass() && king_moves(move, last) <= 3;
}

// A person's chances of some moves, shifted towards those that the search likes.
void guide(std::span<WeightedMove> moves, const Analysis& analysis, double guidance);

// One of these moves, but not the pass, by a person's chances. Near the end it is a natural move,
// or one that the person is likely to want, such as a connection. At any temperature it answers the
// `last` move nearby as often as the person would.
Point draw(std::vector<WeightedMove> moves, Point last, const std::optional<Ending>& ending,
           const Imitation& imitation, Random random);

// Whether the best move leaves the game lost, with a win rate below `resign_below` and by a margin.
bool is_lost(const Analysis& analysis, BoardSize size, const Strength& strength,
             double resign_below);

}  // namespace ponnuki
