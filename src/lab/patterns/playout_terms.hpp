#pragma once

#include <functional>
#include <vector>

#include "patterns/move_features.hpp"

namespace ponnuki::lab {

// While they are learned, the playout's weights are sums of terms, some of which many weights
// share. A rare shape thus starts from what its colours and its liberties say.
class PlayoutTerms {
 public:
  explicit PlayoutTerms(const ShapeIndex& shapes);

  int count() const { return any_reply_ + 1; }

  // `replies` must be those of this board.
  MoveFeatures::List of_move(const FastBoard& board, const ReplyFeatures& replies,
                             Point move) const;

  // The weights in the order that PlayoutPolicy takes.
  std::vector<float> sums(const std::function<float(int)>& value_of_term) const;

 private:
  MoveFeatures::List of_shape(Neighbourhood around) const;

  const ShapeIndex& shapes_;
  int first_shape_;
  int first_coarse_;
  int any_reply_;
};

}  // namespace ponnuki::lab
