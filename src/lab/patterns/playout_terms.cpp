#include "lab/patterns/playout_terms.hpp"

#include "playout/playout_policy.hpp"

namespace ponnuki::lab {

PlayoutTerms::PlayoutTerms(const ShapeIndex& shapes)
    : shapes_{shapes},
      first_shape_{PlayoutPolicy::reply_weight_count(shapes)},
      first_coarse_{PlayoutPolicy::weight_count(shapes)},
      any_reply_{first_coarse_ + 2 * shapes.shape_count()} {}

MoveFeatures::List PlayoutTerms::of_move(const FastBoard& board, const ReplyFeatures& replies,
                                         Point move) const {
  MoveFeatures::List terms = of_shape(board.neighbourhood(move).seen_by(board.to_move()));
  for (const ReplyFeature reply : replies) {
    if (reply.point != move) continue;
    terms.push_back(reply.id);
    if (reply.id >= kTacticalReplyCount) terms.push_back(any_reply_);
  }
  return terms;
}

MoveFeatures::List PlayoutTerms::of_shape(Neighbourhood around) const {
  std::uint32_t sides_only = 0;
  for (int direction = 0; direction < 4; ++direction) {
    const Cell diagonal = around.diagonal(direction);
    sides_only |= Neighbourhood::bits(direction, around.side(direction),
                                      is_stone(diagonal) ? Cell::empty : diagonal);
  }
  MoveFeatures::List terms;
  terms.push_back(first_shape_ + shapes_.shape(around));
  terms.push_back(first_coarse_ + 2 * shapes_.shape(around.without_liberties()));
  terms.push_back(first_coarse_ + 2 * shapes_.shape(Neighbourhood{sides_only}) + 1);
  return terms;
}

std::vector<float> PlayoutTerms::sums(const std::function<float(int)>& value_of_term) const {
  std::vector<float> weights(first_coarse_);
  for (int id = 0; id < first_shape_; ++id) {
    weights[id] = value_of_term(id) + (id < kTacticalReplyCount ? 0 : value_of_term(any_reply_));
  }
  for (int shape = 0; shape < shapes_.shape_count(); ++shape) {
    for (const int term : of_shape(shapes_.example(shape))) {
      weights[first_shape_ + shape] += value_of_term(term);
    }
  }
  return weights;
}

}  // namespace ponnuki::lab
