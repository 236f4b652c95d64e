#pragma once

#include <span>

#include "base/random.hpp"
#include "rules/point.hpp"

// The order in which a node's moves come up for search.
namespace ponnuki {

struct WeightedMove {
  Point move;
  float prior;
};

// Makes the choice of move fallible, for gentle play: the order of the root's plausible moves is
// left partly to chance.
struct Sampling {
  float temperature = 0;  // At 1 a move comes first as often as strong players choose it.
  float least_share = 0;  // Of the likeliest move's prior, for a move to be plausible.
  float obvious = 1;      // A move with a higher prior is never overlooked.
};

// Puts the `wanted` likeliest moves first, in order.
void sort_by_prior(std::span<WeightedMove> moves, std::size_t wanted);

// The plausible moves swap priors, so that they come in the order of draws without replacement.
void sample(const Sampling& sampling, std::span<WeightedMove> moves, Random& random);

// Hands a large part of the priors to these moves, in equal shares.
void favour(const Points& favoured, std::span<WeightedMove> moves);

}  // namespace ponnuki
