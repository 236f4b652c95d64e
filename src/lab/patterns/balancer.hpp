#pragma once

#include <vector>

#include "lab/corpus.hpp"
#include "playout/shape_index.hpp"

namespace ponnuki::lab {

// Simulation balancing (Silver and Tesauro, 2009) on ownership. Weights that predict moves well
// still let dead groups live and living ones die. This shifts them until playouts from late in a
// counted game give each point, on average, to the side that got it.
std::vector<float> balance(const std::vector<float>& weights, const Corpus& corpus,
                           const ShapeIndex& shapes);

}  // namespace ponnuki::lab
