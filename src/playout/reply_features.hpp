#pragma once

#include "board/fast_board.hpp"
#include "playout/shape_index.hpp"

namespace ponnuki {

// A reason to answer the last move at some point. Tactical reasons come first in the numbering,
// then the replies of the ShapeIndex.
struct ReplyFeature {
  Point point;
  std::uint16_t id;
};

inline constexpr int kTacticalReplyCount = 64;

// Four chains, each with a dozen neighbours of three liberties, and the replies by shape.
inline constexpr int kMostReplyFeatures = 180;
using ReplyFeatures = StaticVector<ReplyFeature, kMostReplyFeatures>;

// For the side to move. Every point is empty, but need not be legal. The playouts, the priors and
// the trainer all see the last move through this function.
void find_reply_features(const FastBoard& board, const ShapeIndex& shapes, ReplyFeatures& features);

}  // namespace ponnuki
