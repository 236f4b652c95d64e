#pragma once

#include "lab/corpus.hpp"
#include "patterns/pattern_model.hpp"

namespace ponnuki::lab {

// Fits the playout policy and the priors, on one thread each. The same games give the same result.
Weights train(const Corpus& corpus, const ShapeIndex& shapes, int epochs);

// How often each model's first choice is the move that was played.
struct Accuracy {
  int positions = 0;
  double prior = 0;
  double playout = 0;
};

Accuracy measure_accuracy(const PatternModel& model, const Corpus& corpus);

}  // namespace ponnuki::lab
