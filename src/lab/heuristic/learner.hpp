#pragma once

#include <string>
#include <vector>

#include "solver/heuristic.hpp"

namespace ponnuki::lab {

// A position that the solver has decided.
struct Example {
  std::vector<ShapeFeature> position;
  bool is_won;
  std::vector<FeaturesOfMove> moves;  // If it is won, with the winning move first.
};

// Fits the Heuristic's weights in floating point, by AdaGrad.
class Learner {
 public:
  // Mean cross-entropies, each taken before the example was learned.
  struct Losses {
    double prospect;
    double move;
  };

  explicit Learner(std::string_view weights);

  void learn(const Example& example);
  Losses take_losses();
  std::string weights() const;

 private:
  void learn_prospect(const Example& example);
  void learn_move(const Example& example);
  void step(int index, float gradient, float rate);

  std::vector<float> weights_;
  std::vector<float> squares_;
  Losses sums_{};
  int prospects_ = 0;
  int moves_ = 0;
};

}  // namespace ponnuki::lab
